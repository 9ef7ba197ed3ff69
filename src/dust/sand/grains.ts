import { clamp } from '../../basics/clamp'
import type { Point } from '../../basics/point'
import type { Picture } from '../paint/picture'

/** Grains of one element. A larger one has coarser grains. */
const MOST_GRAINS = 20000
/** The spring that leads home, per second², and its damping, per second. */
const STIFFNESS = 30
const DAMPING = 9

/** A straight piece of the pointer's path, in the viewport. */
export type Sweep = [from: Point, to: Point]

/** A square of a picture. `x` and `y` are how far it is from home, in the picture's pixels. */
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

/** The grains of one picture, by their places in it. */
export type Grains = Map<number, Grain>

/** The squares into which a picture is cut, in its own pixels: one has its corner at `x` and `y`. */
export interface Lattice extends Point {
  /** It may have a fraction. */
  pitch: number
}

/** Makes a lattice coarser by a whole factor, until a picture has few enough grains on it. */
export function fitLattice({ pixels }: Picture, finest: Lattice): Lattice {
  const least = Math.sqrt(pixels.filter(Boolean).length / MOST_GRAINS)
  return { ...finest, pitch: finest.pitch * Math.max(Math.ceil(least / finest.pitch), 1) }
}

/** A grain for each square with any ink in it. Where `earlier` had one too, that flies on. */
export function cutGrains(
  { pixels, width }: Picture,
  { x, y, pitch }: Lattice,
  earlier: Grains | undefined,
  random: () => number,
): Grains {
  const grains: Grains = new Map()
  const snap = (at: number, origin: number): number =>
    Math.ceil(origin + Math.floor((at - origin) / pitch) * pitch)
  pixels.forEach((pixel, index) => {
    if (!pixel) return
    const column = snap(index % width, x)
    const row = snap(Math.floor(index / width), y)
    const place = (row << 16) + column
    if (grains.has(place)) return
    const lightness = 0.55 + 1.3 * random() * random()
    grains.set(
      place,
      earlier?.get(place) ?? { column, row, x: 0, y: 0, vx: 0, vy: 0, lightness, veer: random() - random() },
    )
  })
  return grains
}

/**
 * Throws the grains within `radius` CSS pixels of the path aside and along. The push goes by the path's length, so a
 * pointer at rest lets them come home.
 */
export function pushGrains(
  grains: Grains,
  { left, top, ratio }: Picture,
  [from, to]: Sweep,
  radius: number,
): void {
  const dx = to.x - from.x
  const dy = to.y - from.y
  const length = Math.hypot(dx, dy)
  if (!length) return
  const reach = radius + length
  for (const grain of grains.values()) {
    const x = (left + grain.column + grain.x) / ratio - from.x
    if (x > reach || x < -reach) continue
    const y = (top + grain.row + grain.y) / ratio - from.y
    const along = clamp((x * dx + y * dy) / length / length, 0, 1)
    const awayX = x - dx * along
    const awayY = y - dy * along
    const nearness = 1 - (awayX * awayX + awayY * awayY) / radius / radius
    if (nearness <= 0) continue
    const push = 17 * nearness * nearness * Math.min(length, radius) * grain.lightness * ratio
    const angle = Math.atan2(awayY, awayX) + grain.veer
    grain.vx += push * (Math.cos(angle) + (0.7 * dx) / length)
    grain.vy += push * (Math.sin(angle) + (0.7 * dy) / length)
  }
}

/** Moves a grain on by `dt` seconds. Gives false once it is home. */
export function moveGrain(grain: Grain, dt: number): boolean {
  const { x, y, vx, vy, lightness, veer } = grain
  if (Math.abs(x) + Math.abs(y) + (Math.abs(vx) + Math.abs(vy)) / DAMPING < 1.2) {
    grain.x = grain.y = grain.vx = grain.vy = 0
    return false
  }
  // The last few pixels pull harder, or the letters would stay blurred for long.
  const pull = (STIFFNESS / lightness) * (1 + 6 / (5 + Math.abs(x) + Math.abs(y)))
  // A little of the pull goes sideways, so that it flows home in a curve.
  grain.vx -= ((x + 0.3 * veer * y) * pull + vx * DAMPING) * dt
  grain.vy -= ((y - 0.3 * veer * x) * pull + vy * DAMPING) * dt
  grain.x += grain.vx * dt
  grain.y += grain.vy * dt
  return true
}
