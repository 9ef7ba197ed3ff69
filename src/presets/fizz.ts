import { pop, shower } from '../behaviors/index'
import { sprites } from '../parts/sprites'
import { definePreset } from './define'
import { fading } from './fading'
import { meander, weather, WEATHER_RULES, type WeatherSettings } from './weather'

/** A clear bubble: a faint film, a rim, and a glint at the upper left. */
function drawBubble(context: CanvasRenderingContext2D, size: number, color: string): void {
  context.scale(size / 20, size / 20)
  context.strokeStyle = color
  context.lineWidth = 1.3
  context.lineCap = 'round'
  context.arc(0, 0, 9.3, 0, 2 * Math.PI)
  context.stroke()
  context.stroke(new Path2D('M-6.3-2Q-5.4-5.4-2-6.3'))
  context.globalAlpha = 0.16
  context.fill()
}

/** Bubbles that rise from the bottom, and pop when touched. */
export const fizz = /* @__PURE__ */ definePreset<WeatherSettings>(WEATHER_RULES, ({ density = 95 }) =>
  weather({
    shape: { draw: drawBubble },
    parts: [sprites],
    colors: ['#3aa9f0', '#2bbfd4', '#6f9dff'],
    size: [8, 27],
    lifespan: [9, 13],
    speed: [45, 110],
    gravity: -8,
    life: fading(0.03, 0.03),
    behavior: [shower({ density, from: 'bottom' }), meander(2.4, 0.35), pop()],
  }),
)
