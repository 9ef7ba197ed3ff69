import { clamp } from '../../basics/clamp'
import type { Stroke } from '../../simulation/frame'
import type { Sketch } from '../sketch/sketch'

/** Grains of one element. A larger one has coarser grains. */
const MOST_GRAINS = 14000
/** CSS pixels from the pointer's path within which grains are pushed. */
export const REACH = 42
/** The spring that leads home, per second², and its damping, per second. */
const STIFFNESS = 26
const DAMPING = 7.5

/** A square of a sketch. `x` and `y` are how far it is from home, in the sketch's pixels. */
export interface Grain {
  column: number
  row: number
  x: number
  y: number
  vx: number
  vy: number
  /** Round about 1. A light grain is thrown further, and is slower to come home. */
  lightness: number
  /** Radians by which it veers from the way it is pushed. */
  veer: number
}

/** A grain for each square with any ink in it, and the pixels to a square's side. */
export function cutGrains({ pixels, width, ratio }: Sketch, random: () => number): [Grain[], number] {
  const ink = pixels.reduce((sum, pixel) => sum + (pixel && 1), 0)
  const cell = Math.ceil(Math.max(Math.sqrt(ink / MOST_GRAINS), ratio))
  const grains = new Map<number, Grain>()
  for (let index = 0; index < pixels.length; index++) {
    if (!pixels[index]) continue
    const column = Math.floor((index % width) / cell) * cell
    const row = Math.floor(index / width / cell) * cell
    const corner = row * width + column
    if (grains.has(corner)) continue
    const lightness = 0.55 + 1.3 * random() * random()
    grains.set(corner, { column, row, x: 0, y: 0, vx: 0, vy: 0, lightness, veer: random() - random() })
  }
  return [[...grains.values()], cell]
}

/** Throws grains aside and along. The push goes by the path's length, so a pointer at rest lets them come home. */
export function pushGrains(
  grains: Grain[],
  { left, top, ratio }: Sketch,
  { from, to }: Pick<Stroke, 'from' | 'to'>,
): void {
  const dx = to.x - from.x
  const dy = to.y - from.y
  const length = Math.hypot(dx, dy)
  if (!length) return
  for (const grain of grains) {
    const x = (left + grain.column + grain.x) / ratio - from.x
    const y = (top + grain.row + grain.y) / ratio - from.y
    const along = clamp((x * dx + y * dy) / length / length, 0, 1)
    const awayX = x - dx * along
    const awayY = y - dy * along
    const nearness = 1 - (awayX * awayX + awayY * awayY) / REACH / REACH
    if (nearness <= 0) continue
    const push = 15 * nearness * nearness * Math.min(length, REACH) * grain.lightness * ratio
    const angle = Math.atan2(awayY, awayX) + grain.veer
    grain.vx += push * (Math.cos(angle) + (0.7 * dx) / length)
    grain.vy += push * (Math.sin(angle) + (0.7 * dy) / length)
  }
}

/** Moves a grain on by `dt` seconds. Gives false once it is home. */
export function moveGrain(grain: Grain, dt: number): boolean {
  const { x, y, vx, vy, lightness, veer } = grain
  if (Math.abs(x) + Math.abs(y) + (Math.abs(vx) + Math.abs(vy)) / DAMPING < 0.7) {
    grain.x = grain.y = grain.vx = grain.vy = 0
    return false
  }
  const pull = STIFFNESS / lightness
  // A little of the pull goes sideways, so that it flows home in a curve.
  grain.vx -= ((x + 0.3 * veer * y) * pull + vx * DAMPING) * dt
  grain.vy -= ((y - 0.3 * veer * x) * pull + vy * DAMPING) * dt
  grain.x += grain.vx * dt
  grain.y += grain.vy * dt
  return true
}
