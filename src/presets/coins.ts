import { backOut, delay, ease, fadeOut, scaleTo, sequence } from '../actions/index'
import { listOf } from '../basics/list-of'
import type { Particle } from '../particles/particle'
import type { Shape } from '../particles/shape'
import { sprites } from '../parts/sprites'
import { definePreset } from './define'
import { chance, inFlight } from './per-particle'

/** Pictures of half a turn, after which a coin looks the same. Unlike a `flip`, they show its edge. */
const VIEW_COUNT = 14
/** In radii. */
const THICKNESS = 0.3

/** A coin that is turned by `radians` about its upright axis: a dark edge, a raised rim and a star. */
function drawCoin(context: CanvasRenderingContext2D, size: number, color: string, radians: number): void {
  const width = Math.abs(Math.cos(radians))
  const depth = (Math.sign(Math.cos(radians)) * Math.sin(radians) * THICKNESS) / 2
  const disc = (x: number, radius: number, ...paints: string[]): void => {
    context.beginPath()
    context.ellipse(x, 0, radius * width, radius, 0, 0, 2 * Math.PI)
    // The edge joins the two faces.
    if (x !== depth) context.rect(-Math.abs(depth), -1, 2 * Math.abs(depth), 2)
    for (const paint of paints) {
      context.fillStyle = paint
      context.fill()
    }
  }
  context.scale(size / 2, size / 2)
  disc(-depth, 1, color, '#8a3a0088')
  disc(depth, 1, color, '#a8500055')
  disc(depth, 0.92, color, '#fff6')
  disc(depth, 0.72, color, '#c8600038')
  context.transform(width / 10, 0, 0, 0.1, depth, 0)
  context.fillStyle = '#fffc'
  context.fill(new Path2D('M0-5.4Q.9-.9 4.6 0Q.9.9 0 5.4Q-.9.9-4.6 0Q-.9-.9 0-5.4'))
}

const VIEWS = /* @__PURE__ */ listOf(VIEW_COUNT, (index): Shape => ({
  draw: (context, size, color) => drawCoin(context, size, color, (Math.PI * (index + 0.5)) / VIEW_COUNT),
}))

/** Two to four half turns a second. A shape of the caller's stays as it is. */
function turn(coin: Particle): void {
  const halfTurns = coin.seed + coin.age * (2 + 2 * chance(coin, 1))
  if (VIEWS.includes(coin.shape)) coin.shape = VIEWS[Math.floor(halfTurns * VIEW_COUNT) % VIEW_COUNT]
}

/** On a click or tap: spinning coins that leap up and fall, or fly to the `to` of a burst. */
export const coins = /* @__PURE__ */ definePreset({}, () => ({
  shape: VIEWS,
  parts: [sprites],
  colors: '#ffc61a',
  strokeColor: 'none',
  size: [22, 28],
  lifespan: [1, 1.4],
  speed: [360, 700],
  angle: [-48, 48],
  gravity: 1100,
  drag: 0.8,
  wobble: 0,
  spin: [-40, 40],
  trail: false,
  burst: 14,
  life: sequence(scaleTo(0, 0.4), ease(scaleTo(0.15, 1), backOut), delay(0.77), fadeOut(0.08)),
  behavior: inFlight('coins', turn),
}))
