import { clamp } from '../basics/clamp'
import type { Behavior } from '../simulation/behavior'
import { definePreset } from './define'
import { fading } from './fading'
import { flutter, paper } from './paper'
import { ambient, inFlight, isOwn, launchOf, push } from './per-particle'

/** Those of the left cannon, in an area of `WIDTH` by `HEIGHT` pixels. The right one mirrors it. */
const SPEED = [900, 2900] as const
const ANGLE = [22, 52] as const
const WIDTH = 1280
const HEIGHT = 800
/** The share of their upward speed that only makes up for gravity, and so is needed in the lowest banner too. */
const LEAST_LIFT = 0.1
/** Pieces a second from both, in that area. */
const RATE = 220
/** The opening shot holds as many pieces as so many seconds of the stream. */
const OPENING_SECONDS = 0.45

/** Fires left and right in turn. Its own aim is stretched to the area, so the streams meet on a phone or a card too. */
const fire: Behavior = ({ area, options, emit }) => {
  let loaded: number | undefined
  let side = 1
  return (dt) => {
    const across = (area.right - area.left) / WIDTH
    const up = (area.bottom - area.top) / HEIGHT
    const rate = RATE * clamp(across * up, 0.25, 2)
    const isFitted = isOwn(options.speed, SPEED) && isOwn(options.angle, ANGLE)
    loaded ??= rate * OPENING_SECONDS
    for (loaded += rate * dt; loaded >= 1; side = -side) {
      const piece = emit(side > 0 ? area.left : area.right, area.bottom, Math.min(--loaded / rate, dt))
      if (!piece) continue
      const { x, y } = launchOf(piece, options)
      push(piece, 0, x * (side * (isFitted ? across : 1) - 1), options.drag)
      if (isFitted) push(piece, Math.PI / 2, y * (up - 1) * (1 - LEAST_LIFT), options.drag)
    }
    return true
  }
}

/** Two streams of confetti from the lower corners. */
export const cannons = /* @__PURE__ */ definePreset({}, () => ({
  ...paper(),
  lifespan: [2.6, 3.8],
  speed: SPEED,
  angle: ANGLE,
  gravity: 520,
  drag: 2.9,
  burst: 0,
  duration: 3,
  life: fading(0, 0.25),
  behavior: [ambient(['cannons'], fire), inFlight('flutter', flutter)],
}))
