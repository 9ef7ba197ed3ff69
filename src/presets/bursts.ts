import {
  delay,
  ease,
  fadeOut,
  fadeTo,
  quadIn,
  repeat,
  scaleTo,
  sequence,
  sineInOut,
  spawn,
} from '../actions/index'
import { drawSpark } from './artwork'
import { definePreset } from './define'

/** On a click or tap: a ball of sparks that slow, sink and flicker out. */
export const fireworks = /* @__PURE__ */ definePreset({}, () => {
  const flicker = repeat(sequence(fadeTo(0.05, 0.35), fadeTo(0.05, 1)), 4)
  return {
    shape: { draw: drawSpark },
    colors: ['#ff4d6d', '#ffa51f', '#ffcf33', '#38bdf8', '#b477ff'],
    size: [11, 20],
    lifespan: [0.9, 1.6],
    speed: [110, 400],
    angle: [-180, 180],
    gravity: 110,
    drag: 3,
    wobble: 0,
    trail: false,
    burst: 80,
    life: spawn(ease(scaleTo(1, 0.3), quadIn), sequence(delay(0.45), flicker, fadeOut(0.15))),
  }
})

/** On a click or tap: paper that shoots up and flutters down. */
export const confetti = /* @__PURE__ */ definePreset({}, () => {
  const flutter = repeat(sequence(ease(scaleTo(0.1, 0.6), sineInOut), ease(scaleTo(0.1, 1), sineInOut)), 5)
  return {
    shape: [{ path: 'M0 0H10V5H0Z' }, { path: 'M1 0H8L7 7H0Z' }, { path: 'M0 0Q5 4 12 0V3Q5 7 0 3Z' }],
    colors: ['#ff4d6d', '#ffb020', '#22c58b', '#38a9f8', '#a66bff', '#ff7ac8'],
    strokeColor: 'none',
    size: [8, 14],
    lifespan: [1.7, 2.8],
    speed: [200, 680],
    angle: [-42, 42],
    gravity: 430,
    drag: 3,
    wobble: 9,
    spin: [-540, 540],
    trail: false,
    burst: 60,
    life: spawn(flutter, sequence(delay(0.75), fadeOut(0.25))),
  }
})
