import {
  delay,
  ease,
  fadeOut,
  fadeTo,
  quadIn,
  quadOut,
  repeat,
  scaleTo,
  sequence,
  spawn,
} from '../actions/index'
import type { BehaviorContext, Particle } from '../index'
import { STREAK } from './artwork'
import { definePreset } from './define'
import { atBirth, chance, push } from './touches'

/** Makes a few of a comet's particles into dust, which drifts off and outlasts the tail. */
function shedDust(particle: Particle, { options }: BehaviorContext): void {
  if (particle.seed > 0.1) return
  particle.size *= 0.3
  particle.lifespan *= 1 + chance(particle, 1)
  push(particle, chance(particle, 2) * 2 * Math.PI, 15 + 60 * chance(particle, 3), options.drag)
}

/** A bright head with a tapering, glowing tail. */
export const comet = /* @__PURE__ */ definePreset({}, () => ({
  colors: ['#3cc8ff', '#2b7bff', '#7a45f5', '#e0359f'],
  colorMode: 'life',
  strokeColor: 'none',
  glow: 0.6,
  size: 14,
  lifespan: 0.6,
  speed: 0,
  gravity: 0,
  drag: 1.5,
  wobble: 0,
  spacing: 1.5,
  burst: 0,
  life: spawn(
    sequence(ease(scaleTo(0.07, 0.6), quadOut), scaleTo(0.93, 0.1)),
    sequence(fadeTo(0.07, 0.5), delay(0.6), fadeOut(0.33)),
  ),
  behavior: atBirth('comet', shedDust),
}))

/** A sparkler: hot streaks that are thrown with the pointer's motion, and cool as they fall. */
export const sparks = /* @__PURE__ */ definePreset({}, () => ({
  shape: { path: STREAK },
  colors: ['#ffcf4d', '#ffa31a', '#ff6a14', '#d92b1c'],
  colorMode: 'life',
  strokeColor: 'none',
  glow: 0.5,
  size: [5, 10],
  lifespan: [0.3, 1],
  speed: [60, 460],
  angle: [-180, 180],
  inherit: 0.35,
  gravity: 620,
  drag: 3,
  wobble: 0,
  orient: true,
  stretch: 0.06,
  spacing: 3,
  burst: 60,
  life: spawn(
    ease(scaleTo(1, 0.4), quadIn),
    sequence(delay(0.5), repeat(sequence(fadeTo(0.08, 0.5), fadeTo(0.08, 1)), 2), fadeOut(0.18)),
  ),
}))
