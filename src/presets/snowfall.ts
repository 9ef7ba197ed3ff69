import { clamp } from '../basics/clamp'
import { repel, shower } from '../behaviors/index'
import type { BubbleOptions } from '../options/types'
import type { Particle } from '../particles/particle'
import type { Behavior } from '../simulation/behavior'
import { definePreset } from './define'
import { fading } from './fading'
import { ambient, isOwn, launchOf } from './per-particle'
import { meander, weather } from './weather'
import { gusts, WINDY_RULES, type WindySettings } from './wind'

/** A snow crystal of six arms, as a plain path, since hundreds of them turn at once. */
const CRYSTAL =
  'M-6-11-6-40-28-61-20-70-6-58 0-90 6-58 20-70 28-61 6-40 6-11 32-26 39-55 51-52 47-34 78-45 53-23' +
  ' 71-18 67-6 38-15 13 0 38 15 67 6 71 18 53 23 78 45 47 34 51 52 39 55 32 26 6 11 6 40 28 61 20 7' +
  '0 6 58 0 90-6 58-20 70-28 61-6 40-6 11-32 26-39 55-51 52-47 34-78 45-53 23-71 18-67 6-38 15-13 0' +
  '-38-15-67-6-71-18-53-23-78-45-47-34-51-52-39-55-32-26Z'

const ANGLE = [166, 182] as const

/** Depth: the faster a flake sets out, the nearer and larger it is, and the later its shape in the list. */
const sizeBySpeed: Behavior = ({ pool, options }) => {
  /** The seed that each had when it was given its depth. The pool recycles them. */
  const placed = new WeakMap<Particle, number>()
  return () => {
    const { speed, size, shape, angle } = options
    for (let index = pool.count - 1; speed[1] > speed[0] && index >= 0; index--) {
      const flake = pool.at(index)
      // Those before it are done. What falls by another gravity is no flake.
      if (placed.get(flake) === flake.seed || flake.traits.gravity !== options.gravity) break
      placed.set(flake, flake.seed)
      const { x, y } = launchOf(flake, options)
      const pace = isOwn(angle, ANGLE) ? y : Math.hypot(x, y)
      const nearness = clamp((pace - speed[0]) / (speed[1] - speed[0]), 0, 1)
      flake.size = size[0] + (size[1] - size[0]) * nearness ** 4
      flake.shape = shape[Math.round(nearness ** 3 * (shape.length - 1))]
    }
    return false
  }
}

/** The options of falling snow, with `more` behaviours after its own. */
export function fallingSnow({ density = 300, wind }: WindySettings, ...more: Behavior[]): BubbleOptions {
  // White beside light text; blue beside dark, where white would be lost. Its blue is above 1 to survive the mix.
  const ice = 'color-mix(in srgb, currentColor 40%, color(srgb 0.82 1.02 1.45))'
  return weather({
    colors: [ice, `color-mix(in srgb, ${ice} 75%, transparent)`],
    shape: ['circle', { path: CRYSTAL }],
    size: [3.2, 18],
    lifespan: [8, 13],
    speed: [28, 105],
    angle: ANGLE,
    spin: [-50, 50],
    // Enough for a screen of 3840 × 2160 px.
    maxParticles: 3000,
    life: fading(0.06, 0.06),
    behavior: [
      ...gusts(wind),
      shower({ density }),
      ambient(['depth'], sizeBySpeed),
      meander(1.2, 1.8),
      repel(),
      ...more,
    ],
  })
}

/** Snow over the whole area, in depths, parted by the pointer. */
export const snowfall = /* @__PURE__ */ definePreset<WindySettings>(WINDY_RULES, fallingSnow)
