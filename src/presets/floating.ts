import {
  backOut,
  delay,
  ease,
  fadeOut,
  moveBy,
  quadOut,
  repeat,
  rotateBy,
  scaleTo,
  sequence,
  sineInOut,
  spawn,
  type Action,
  type Pose,
} from '../actions/index'
import { sprites } from '../parts/sprites'
import { drawSoapBubble, HEART } from './artwork'
import { definePreset } from './define'

/** Swings `width` pixels to each side and back, `times` times in a life. */
function sway(width: number, times: number): Action<Pose> {
  const swing = ease(moveBy(0.5 / times, 2 * width, 0), sineInOut)
  return repeat(sequence(swing, swing.reverse()), times)
}

function swell(share: number): Action<Pose> {
  return sequence(scaleTo(0, 0.1), ease(scaleTo(share, 1), backOut))
}

/** The default: small pale bubbles that rise and grow. */
export const bubbles = /* @__PURE__ */ definePreset({}, () => ({}))

/** Large iridescent soap bubbles that sway upwards and pop. */
export const soap = /* @__PURE__ */ definePreset({}, () => {
  const pop = spawn(ease(scaleTo(0.035, 1.5), quadOut), fadeOut(0.035))
  return {
    shape: { draw: drawSoapBubble },
    parts: [sprites],
    colors: ['#4db5ff', '#9a86ff', '#ff86c8', '#3fd4c7'],
    size: [16, 58],
    lifespan: [2.2, 4.2],
    speed: [25, 95],
    angle: [-75, 75],
    gravity: -28,
    drag: 0.8,
    wobble: 2,
    spin: [-9, 9],
    spacing: 44,
    burst: 7,
    life: spawn(sequence(swell(0.16), scaleTo(0.805, 1.08), pop), sway(6, 2)),
  }
})

/** Hearts that swell, rock and float away. */
export const hearts = /* @__PURE__ */ definePreset({}, () => {
  const rock = ease(rotateBy(0.25, 28), sineInOut)
  return {
    shape: { path: HEART },
    colors: ['#ff3d71', '#ff6b9d', '#ff94b8', '#e8356d'],
    strokeColor: 'none',
    size: [11, 24],
    lifespan: [1.2, 2.1],
    speed: [30, 85],
    angle: [-45, 45],
    gravity: -35,
    drag: 0.6,
    spacing: 28,
    life: spawn(
      swell(0.22),
      sway(4, 2),
      sequence(rotateBy(0, -14), repeat(sequence(rock, rock.reverse()), 2)),
      sequence(delay(0.6), fadeOut(0.4)),
    ),
  }
})
