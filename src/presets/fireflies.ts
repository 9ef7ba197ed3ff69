import { ease, fadeTo, repeat, scaleTo, sequence, sineInOut, spawn } from '../actions/index'
import { repel, shower } from '../behaviors/index'
import { definePreset } from './define'
import { meander, weather, WEATHER_RULES, type WeatherSettings } from './weather'

/** A wide halo of ever smaller discs, around a white-hot core. */
function drawFirefly(context: CanvasRenderingContext2D, size: number): void {
  for (let share = 1; share > 0.05; share *= 0.9) {
    if (share < 0.075) context.fillStyle = '#fff'
    context.globalAlpha = Math.min(0.008 / share ** 2, 0.4)
    context.beginPath()
    context.arc(0, 0, (share * size) / 2, 0, 2 * Math.PI)
    context.fill()
  }
}

/** Glowing points that wander, pulse and shy away. */
export const fireflies = /* @__PURE__ */ definePreset<WeatherSettings>(WEATHER_RULES, ({ density = 60 }) => {
  const shine = (opacity: number, scale: number): ReturnType<typeof fadeTo> =>
    ease(spawn(fadeTo(1, opacity), scaleTo(1, scale)), sineInOut)
  return weather({
    colors: ['#ffc81e', '#ffab1a', '#bfdc1e'],
    shape: { draw: drawFirefly },
    size: [26, 46],
    lifespan: [6, 10],
    speed: [4, 18],
    angle: [-180, 180],
    life: sequence(
      fadeTo(0, 0),
      repeat(sequence(shine(1, 1), shine(0.4, 0.7)), 2),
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
