import { ease, fadeTo, repeat, scaleTo, sequence, sineInOut, spawn } from '../actions/index'
import { repel, shower } from '../behaviors/index'
import { definePreset } from './define'
import { meander, weather, WEATHER_RULES, type WeatherSettings } from './weather'

/** Glowing points that wander, pulse and shy away. */
export const fireflies = /* @__PURE__ */ definePreset<WeatherSettings>(WEATHER_RULES, ({ density = 50 }) => {
  const shine = (opacity: number, scale: number): ReturnType<typeof fadeTo> =>
    ease(spawn(fadeTo(1, opacity), scaleTo(1, scale)), sineInOut)
  return weather({
    colors: ['#f5c211', '#ffb020', '#b9d426'],
    glow: 1,
    size: [4, 7],
    lifespan: [6, 10],
    speed: [4, 18],
    angle: [-180, 180],
    life: sequence(
      fadeTo(0, 0),
      repeat(sequence(shine(1, 1), shine(0.35, 0.7)), 2),
      shine(1, 1),
      shine(0, 0.6),
    ),
    behavior: [
      shower({ density, from: 'anywhere' }),
      meander(0.8, 5, 3),
      repel({ radius: 140, strength: 0.3 }),
    ],
  })
})
