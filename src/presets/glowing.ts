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
import type { Particle } from '../particles/particle'
import { sprites } from '../parts/sprites'
import type { BehaviorContext } from '../simulation/behavior'
import { drawSpark } from './artwork'
import { definePreset } from './define'
import { atBirth, chance, push } from './per-particle'

/** A few of a comet's particles shed dust, which drifts off and outlasts the tail. */
function shedDust({ x, y, age, size, seed }: Particle, { options, emit }: BehaviorContext): void {
  const dust = seed < 0.14 && size >= options.size[0] && emit(x, y, age)
  if (!dust) return
  dust.size = options.size[0] * (0.25 + 0.25 * dust.seed)
  dust.lifespan *= 1 + chance(dust, 1)
  push(dust, chance(dust, 2) * 2 * Math.PI, 20 + 70 * chance(dust, 3), options.drag)
}

/** A bright head with a tapering, glowing tail. */
export const comet = /* @__PURE__ */ definePreset({}, () => ({
  colors: ['#1fb8ff', '#2b7bff', '#7a45f5', '#e0359f'],
  colorMode: 'life',
  strokeColor: 'none',
  glow: 0.6,
  parts: [sprites],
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
  shape: { draw: drawSpark },
  parts: [sprites],
  colors: ['#ffb31f', '#ff9414', '#ff6414', '#f0382b'],
  colorMode: 'life',
  strokeColor: 'none',
  glow: 0.2,
  size: [5, 9],
  lifespan: [0.3, 1],
  speed: [80, 560],
  angle: [-180, 180],
  inherit: 0.35,
  gravity: 620,
  drag: 3,
  wobble: 0,
  orient: true,
  stretch: 0.07,
  spacing: 2,
  burst: 60,
  life: spawn(
    ease(scaleTo(1, 0.6), quadIn),
    sequence(delay(0.5), repeat(sequence(fadeTo(0.08, 0.5), fadeTo(0.08, 1)), 2), fadeOut(0.18)),
  ),
}))
