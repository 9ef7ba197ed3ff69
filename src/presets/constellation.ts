import { connect, shower } from '../behaviors/index'
import { definePreset } from './define'
import { comeAndGo, weather, WEATHER_RULES, type WeatherSettings } from './weather'

/** Drifting points, joined by lines to each other and to the pointer. */
export const constellation = /* @__PURE__ */ definePreset<WeatherSettings>(
  WEATHER_RULES,
  ({ density = 85 }) =>
    weather({
      colors: ['#5b8ff0cc', '#8f83f0cc'],
      size: [2.5, 5.5],
      lifespan: [7, 12],
      speed: [6, 22],
      angle: [-180, 180],
      life: comeAndGo(0.12),
      behavior: [shower({ density, from: 'anywhere' }), connect({ distance: 135 })],
    }),
)
