import { repel, shower } from '../behaviors/index'
import { clamp } from '../basics/clamp'
import type { Behavior } from '../index'
import { CRYSTAL } from './artwork'
import { definePreset } from './define'
import { ambient } from './per-particle'
import { comeAndGo, meander, weather, WEATHER_RULES, type WeatherSettings } from './weather'

/** White beside light text; blue beside dark, where white would be lost. Its blue is above 1 to survive the mix. */
const ICE = 'color-mix(in srgb, currentColor 40%, color(srgb 0.82 1.02 1.45))'

/** Depth: the faster a flake falls, the nearer and larger it is, and the later its shape in the list. */
const sizeBySpeed: Behavior =
  ({ pool, options }) =>
  () => {
    const { speed, size, shape } = options
    for (let index = 0; speed[1] > speed[0] && index < pool.count; index++) {
      const flake = pool.at(index)
      const nearness = clamp((flake.vy - speed[0]) / (speed[1] - speed[0]), 0, 1)
      flake.size = size[0] + (size[1] - size[0]) * nearness ** 4
      flake.shape = shape[Math.round(nearness ** 3 * (shape.length - 1))]
    }
    return false
  }

/** Snow over the whole area, in depths, parted by the pointer. */
export const snowfall = /* @__PURE__ */ definePreset<WeatherSettings>(WEATHER_RULES, ({ density = 300 }) =>
  weather({
    colors: [ICE, `color-mix(in srgb, ${ICE} 75%, transparent)`],
    shape: ['circle', { path: CRYSTAL }],
    size: [3.2, 18],
    lifespan: [8, 13],
    speed: [28, 105],
    angle: [166, 182],
    spin: [-50, 50],
    // Enough for a screen of 3840 × 2160 px.
    maxParticles: 3000,
    life: comeAndGo(0.06),
    behavior: [shower({ density }), ambient(['depth'], sizeBySpeed), meander(1.2, 1.8), repel()],
  }),
)
