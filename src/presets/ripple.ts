import { ease, fadeOut, fadeTo, quadOut, scaleTo, sequence, sineInOut, spawn } from '../actions/index'
import { sprites } from '../parts/sprites'
import { drawRipple } from './artwork'
import { definePreset } from './define'

/** Rings that widen and fade, as on water. */
export const ripple = /* @__PURE__ */ definePreset({}, () => ({
  shape: { draw: drawRipple },
  parts: [sprites],
  colors: ['#2b9bf0', '#1fb5d6', '#4f86f7'],
  size: [100, 140],
  lifespan: [1.2, 1.7],
  speed: 0,
  gravity: 0,
  wobble: 0,
  spacing: 56,
  burst: 2,
  maxParticles: 200,
  life: spawn(
    sequence(scaleTo(0, 0.2), ease(scaleTo(1, 1), quadOut)),
    sequence(fadeTo(0, 0.3), fadeTo(0.08, 1), ease(fadeOut(0.92), sineInOut)),
  ),
}))
