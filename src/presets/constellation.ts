import { connect, shower } from '../behaviors/index'
import { definePreset } from './define'
import { fading } from './fading'
import { weather, WEATHER_RULES, type WeatherSettings } from './weather'

/** Drifting points, joined by lines to each other and to the pointer. */
export const constellation = /* @__PURE__ */ definePreset<WeatherSettings>(
  WEATHER_RULES,
  ({ density = 110 }) =>
    weather({
      colors: ['#5b93f5', '#9187f5'],
      size: [3, 6],
      lifespan: [7, 12],
      speed: [6, 22],
      angle: [-180, 180],
      life: fading(0.1, 0.1),
      behavior: [shower({ density, from: 'anywhere' }), connect({ distance: 140 })],
    }),
)
