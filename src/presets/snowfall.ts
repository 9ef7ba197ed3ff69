import { repel, shower } from '../behaviors/index'
import { clamp } from '../basics/clamp'
import type { Behavior } from '../index'
import { definePreset } from './define'
import { comeAndGo, meander, weather, WEATHER_RULES, type WeatherSettings } from './weather'

/** Depth: the faster a flake falls, the nearer and larger it is. Most are far away. */
const sizeBySpeed: Behavior =
  ({ pool, options }) =>
  () => {
    const { speed, size } = options
    for (let index = 0; speed[1] > speed[0] && index < pool.count; index++) {
      const flake = pool.at(index)
      const nearness = clamp((flake.vy - speed[0]) / (speed[1] - speed[0]), 0, 1)
      flake.size = size[0] + (size[1] - size[0]) * nearness * nearness
    }
    return false
  }

/** Snow over the whole area, in depths, parted by the pointer. */
export const snowfall = /* @__PURE__ */ definePreset<WeatherSettings>(WEATHER_RULES, ({ density = 220 }) =>
  weather({
    // White snow would be lost on a light page, so it takes some of the text's colour.
    colors: [
      'color-mix(in srgb, currentColor 30%, #c4e2ff)',
      'color-mix(in srgb, currentColor 20%, #9ccbffcc)',
    ],
    size: [2.2, 8],
    lifespan: [8, 13],
    speed: [28, 105],
    angle: [166, 182],
    life: comeAndGo(0.06),
    behavior: [
      shower({ density }),
      Object.assign(sizeBySpeed, { ambient: true }),
      meander(1.2, 2.4),
      repel(),
    ],
  }),
)
