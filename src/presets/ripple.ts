import { ease, fadeOut, quadOut, scaleTo, sequence, sineInOut, spawn } from '../actions/index'
import { drawRipple } from './artwork'
import { definePreset } from './define'

/** Rings that widen and fade, as on water. */
export const ripple = /* @__PURE__ */ definePreset({}, () => ({
  shape: { draw: drawRipple },
  colors: ['#2b9bf0', '#1fb5d6', '#4f86f7'],
  size: [90, 150],
  lifespan: [1.2, 1.7],
  speed: 0,
  gravity: 0,
  wobble: 0,
  spacing: 56,
  burst: 2,
  maxParticles: 200,
  life: spawn(sequence(scaleTo(0, 0.08), ease(scaleTo(1, 1), quadOut)), ease(fadeOut(1), sineInOut)),
}))
