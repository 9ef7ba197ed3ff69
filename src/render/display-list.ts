import type { Box } from '../basics/box'
import type { Lines } from '../particles/lines'
import type { Particle } from '../particles/particle'
import type { ParticlePool } from '../particles/particle-pool'
import type { Palette } from '../particles/traits'
import { LARGEST_REACH } from './paint-pixels'
import { haloReach, paintOf, type Paint, type PaintSet } from './paints'
import type { Figure, Sprites } from './sprites'
import type { Viewport } from './surface'

/** What a painter needs of a layer. */
export interface Drawable {
  pool: ParticlePool
  lines: Lines
  /** The last is that of its lines. */
  palettes: readonly Palette[]
}

export type PaintSets = Pick<WeakMap<Palette, PaintSet>, 'get'>

/** One layer's stretch of the list, and the box that it covers. */
export interface Run extends Box {
  layer: Drawable
  /** Its newest particle is at `start`. */
  start: number
  end: number
  /** Device pixels that its particles cover, overlaps counted again. */
  covered: number
  /** All are small, plain circles, which a pixel buffer can take. */
  onlyDots: boolean
}

export const SPOT_FIELDS = 4
/** Particles that one effect paints by canvas calls in a frame. Past it, the oldest of each layer are left out. */
export const MOST_CALLS = 3000
/** Device pixels painted in a frame, about 8 full screens. Past it, the oldest, long covered, are left out. */
const MOST_PIXELS = 16e6
/** A kept particle at least this opaque can be seen to follow the pointer. */
const FOLLOWER_OPACITY = 0.25

function include(box: Box, left: number, top: number, right: number, bottom: number): void {
  if (left < box.left) box.left = left
  if (top < box.top) box.top = top
  if (right > box.right) box.right = right
  if (bottom > box.bottom) box.bottom = bottom
}

/** What is in view in one frame, with the paint and figure of each. Its arrays are reused from frame to frame. */
export class DisplayList {
  readonly particles: Particle[] = []
  readonly paints: Paint[] = []
  /** Nothing for a circle. */
  readonly figures: (Figure | undefined)[] = []
  /** The x, y, diameter and opacity of each, side by side: a crowd's own records are slow to fetch again. */
  spots = new Float32Array(0)
  runs: Run[] = []
  /** Around all of it, in the wrapper's pixels. */
  bounds: Box = { left: 0, top: 0, right: 0, bottom: 0 }
  showsFollower = false

  fill(layers: readonly Drawable[], paintSets: PaintSets, sprites: Sprites, viewport: Viewport): void {
    let total = 0
    for (const { pool } of layers) total += pool.count
    if (this.spots.length < total * SPOT_FIELDS) this.spots = new Float32Array(2 * total * SPOT_FIELDS)
    this.runs = []
    this.bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity }
    this.showsFollower = false
    let start = 0
    for (const layer of layers) {
      const run = { ...EMPTY_RUN, layer, start, end: start }
      // A small layer, such as a cursor, is never starved by a large one.
      const share = Math.max(layer.pool.count / total || 0, 1 / layers.length)
      this.#addParticles(run, share, paintSets, sprites, viewport)
      for (let index = 0; index < layer.lines.count; index++) {
        const { x1, y1, x2, y2 } = layer.lines.all[index]
        include(run, Math.min(x1, x2) - 1, Math.min(y1, y2) - 1, Math.max(x1, x2) + 1, Math.max(y1, y2) + 1)
      }
      include(this.bounds, run.left, run.top, run.right, run.bottom)
      this.runs.push(run)
      start = run.end
    }
  }

  #addParticles(run: Run, share: number, paintSets: PaintSets, sprites: Sprites, viewport: Viewport): void {
    const { left, top, right, bottom, ratio } = viewport
    const { pool } = run.layer
    const { particles, paints, figures, spots } = this
    const mostCalls = Math.ceil(MOST_CALLS * share)
    const mostCovered = (MOST_PIXELS * share) / ratio ** 2
    const edge = 0.5 + 1 / ratio
    const largestDot = ratio > 16 ? 0 : LARGEST_REACH / ratio
    let palette: Palette | undefined
    let paintSet: PaintSet | undefined
    let covered = 0
    let end = run.start

    for (let index = pool.count - 1; index >= 0 && covered < mostCovered; index--) {
      const particle = pool.at(index)
      const { x, y, traits, link } = particle
      if (traits.palette !== palette) {
        palette = traits.palette
        paintSet = palette && paintSets.get(palette)
      }
      const diameter = Math.abs(particle.size * particle.scale)
      if (!paintSet || !(particle.opacity > 0 && diameter > 0 && particle.age < particle.lifespan)) continue

      const isCircle = !!link || particle.shape === 'circle' || sprites.isCircle(particle)
      const paint = paintOf(particle, paintSet, !isCircle)
      const figure = isCircle ? undefined : sprites.get(particle, paint)
      if (!isCircle && !figure) continue

      const tailX = link ? link.x : x - particle.vx * traits.stretch
      const tailY = link ? link.y : y - particle.vy * traits.stretch
      const body = figure ? figure.reach : haloReach(paint.glow) / 2
      const travel = tailX === x && tailY === y ? 0 : Math.abs(tailX - x) + Math.abs(tailY - y)
      // A stretched sprite's margin is stretched with it.
      const reach = diameter * body + edge + (figure ? travel * (body - 0.5) : 0)
      const fromX = (tailX < x ? tailX : x) - reach
      const fromY = (tailY < y ? tailY : y) - reach
      const toX = (tailX > x ? tailX : x) + reach
      const toY = (tailY > y ? tailY : y) + reach
      if (!(toX > left && fromX < right && toY > top && fromY < bottom)) continue

      const isDot = !figure && !link && !travel && !particle.flip && reach <= largestDot
      if (!isDot || (paint.glow && paint.stroke[3])) {
        if (end - run.start >= mostCalls) break
        run.onlyDots = false
      } else if (!run.onlyDots && end - run.start >= mostCalls) break

      include(run, fromX, fromY, toX, toY)
      covered += 4 * body * body * diameter * (diameter + (travel && Math.min(travel, right - left)))
      if (particle.lifespan === Infinity && particle.opacity >= FOLLOWER_OPACITY) this.showsFollower = true
      spots[end * SPOT_FIELDS] = x
      spots[end * SPOT_FIELDS + 1] = y
      spots[end * SPOT_FIELDS + 2] = diameter
      spots[end * SPOT_FIELDS + 3] = particle.opacity
      particles[end] = particle
      paints[end] = paint
      figures[end++] = figure
    }
    run.end = end
    run.covered = covered * ratio ** 2
  }
}

const EMPTY_RUN = {
  left: Infinity,
  top: Infinity,
  right: -Infinity,
  bottom: -Infinity,
  covered: 0,
  onlyDots: true,
}
