import { ease, fadeTo, repeat, scaleTo, sequence, sineInOut, spawn } from '../actions/index'
import { repel, shower } from '../behaviors/index'
import { sprites } from '../parts/sprites'
import { definePreset } from './define'
import { meander, weather, WEATHER_RULES, type WeatherSettings } from './weather'

/** A colour made deeper beside dark text and paler beside light, so that it glows on either page. */
function tonedForPage(color: string): string {
  return `color-mix(in srgb, currentColor 14%, ${color})`
}

/** A wide halo of ever smaller discs, around a solid body with a hot spot. */
function drawFirefly(context: CanvasRenderingContext2D, size: number): void {
  for (let share = 1; share > 0.05; share *= 0.9) {
    if (share < 0.07) context.fillStyle = '#fff'
    context.globalAlpha = share < 0.07 ? 0.3 : Math.min(0.011 / share ** 2, 0.6)
    context.beginPath()
    context.arc(0, 0, (share * size) / 2, 0, 2 * Math.PI)
    context.fill()
  }
}

/** Glowing points that wander, pulse and shy away. */
export const fireflies = /* @__PURE__ */ definePreset<WeatherSettings>(WEATHER_RULES, ({ density = 80 }) => {
  const shine = (opacity: number, scale: number): ReturnType<typeof fadeTo> =>
    ease(spawn(fadeTo(1, opacity), scaleTo(1, scale)), sineInOut)
  return weather({
    colors: ['#ffc400', '#ffa200', '#b4e000'].map(tonedForPage),
    shape: { draw: drawFirefly },
    parts: [sprites],
    size: [30, 52],
    lifespan: [6, 10],
    speed: [4, 18],
    angle: [-180, 180],
    life: sequence(
      fadeTo(0, 0),
      repeat(sequence(shine(1, 1), shine(0.65, 0.6)), 2),
      shine(1, 1),
      shine(0, 0.6),
    ),
    behavior: [
      shower({ density, from: 'anywhere' }),
      meander(0.8, 0.8, 0.5),
      repel({ radius: 140, strength: 0.3 }),
    ],
  })
})
