import type { Box } from '../basics/box'
import type { Lines } from '../particles/lines'
import type { Particle } from '../particles/particle'
import type { ParticlePool } from '../particles/particle-pool'
import type { Shape } from '../particles/shape'
import type { Palette } from '../particles/traits'
import type { Part } from '../parts/part'
import { figureOf, isCircle, type Figure } from './figures'
import type { Sprites } from './sprites/sprites'
import { haloReach, paintOf, type Paint, type PaintSet } from './paints'
import type { Viewport } from './surface'

/** What a painter needs of a layer. */
export interface Drawable {
  pool: ParticlePool
  behaviors?: { lines: Lines }
  /** The last is that of its lines. */
  palettes: readonly Palette[]
  parts: Part
  settings: { opacity: number; shape: readonly Shape[] }
}

export type PaintSets = (palette: Palette) => PaintSet | undefined

export interface PaintOrder extends Viewport {
  /** The share of the particles to draw. Those that a behaviour keeps are always drawn. Default 1. */
  share?: number
  /** Whether followers stand in for the system cursor. */
  withEdges?: boolean
}

/** One layer's stretch of the list, and the box that it covers. */
export interface Run extends Box {
  layer: Drawable
  /** Its newest particle is at `start`. */
  start: number
  end: number
  /** How many of its lines are drawn. */
  lineCount: number
  /** Device pixels that it covers, overlaps counted again. */
  covered: number
  /** All are small, plain circles, which a pixel buffer can take. */
  onlyDots: boolean
  showsFollower: boolean
}

export const SPOT_FIELDS = 4
/** Particles that one effect paints by canvas calls in a frame. Past it, the oldest of each layer are left out. */
export const MOST_CALLS = 3000
/** Device pixels from its centre that a circle may reach, outline and halo included, to go into a pixel buffer. */
export const LARGEST_DOT_REACH = 20
/** Device pixels painted in a frame, about 8 full screens. Past it, the oldest, long covered, are left out. */
const MOST_PIXELS = 16e6
/** Device pixels. Soft edges cost far more than area, so a line or streak counts as at least this wide. */
export const LEAST_WIDTH = 20
/** About this many particles of a layer are drawn at any quality, for leaving them out would save nothing. */
const ALWAYS_DRAWN = 50
/** A kept particle at least this opaque can be seen to follow the pointer. */
const FOLLOWER_OPACITY = 0.25
/** Pixels round a kept particle, for the edge that it may get. */
const EDGE_ROOM = 2

const NOTHING: Box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity }

export function include(box: Box, left: number, top: number, right: number, bottom: number): void {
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
  bounds: Box = NOTHING

  fill(
    layers: readonly Drawable[],
    paintSets: PaintSets,
    sprites: Sprites | undefined,
    order: PaintOrder,
  ): void {
    let total = 0
    for (const { pool } of layers) total += pool.count
    if (this.spots.length < total * SPOT_FIELDS) this.spots = new Float32Array(2 * total * SPOT_FIELDS)
    this.bounds = { ...NOTHING }
    this.runs = layers.map((layer) => {
      return {
        ...NOTHING,
        layer,
        start: 0,
        end: 0,
        lineCount: 0,
        covered: 0,
        onlyDots: !!layer.parts.pixels,
        showsFollower: false,
      }
    })

    // The smallest goes first, with an even share of what is left, so a cursor is never starved by a crowd.
    const smallestFirst = [...this.runs].sort(
      (first, second) => first.layer.pool.count - second.layer.pool.count,
    )
    let [start, calls, pixels] = [0, MOST_CALLS, MOST_PIXELS]
    smallestFirst.forEach((run, index) => {
      const waiting = layers.length - index
      run.start = start
      this.#addParticles(run, calls / waiting, pixels / waiting, paintSets, sprites, order)
      run.layer.parts.lines?.measure(run, pixels / waiting, order)
      include(this.bounds, run.left, run.top, run.right, run.bottom)
      if (!run.onlyDots) calls -= run.end - start
      pixels = Math.max(pixels - run.covered, pixels / 4)
      start = run.end
    })
  }

  #addParticles(
    run: Run,
    mostCalls: number,
    mostPixels: number,
    paintSets: PaintSets,
    sprites: Sprites | undefined,
    order: PaintOrder,
  ): void {
    const { left, top, right, bottom, ratio } = order
    const { pool, settings } = run.layer
    const share = Math.max(order.share ?? 1, ALWAYS_DRAWN / pool.count)
    const { particles, paints, figures, spots } = this
    const layerOpacity = settings.opacity
    const mostCovered = mostPixels / ratio ** 2
    const edge = 0.5 + 1 / ratio + (order.withEdges ? EDGE_ROOM : 0)
    const largestDot = ratio > 16 ? 0 : LARGEST_DOT_REACH / ratio
    let palette: Palette | undefined
    let paintSet: PaintSet | undefined
    let covered = 0
    let end = run.start

    for (let index = pool.count - 1; index >= 0 && covered < mostCovered; index--) {
      const particle = pool.at(index)
      const { x, y, traits, link, lifespan } = particle
      // By the seed's low digits, for presets choose sizes and colours by its high ones.
      if (share < 1 && (particle.seed * 1e4) % 1 >= share && lifespan < Infinity) continue
      if (traits.palette !== palette) {
        palette = traits.palette
        paintSet = palette && paintSets(palette)
      }
      const diameter = Math.abs(particle.size * particle.scale)
      const opacity = (particle.opacity > 1 ? 1 : particle.opacity) * layerOpacity
      if (!paintSet || !(opacity > 0 && diameter > 0 && particle.age < lifespan)) continue

      const isRound = !!link || particle.shape === 'circle' || isCircle(particle.shape, sprites)
      const paint = paintOf(particle, paintSet, !isRound)
      const figure = isRound ? undefined : figureOf(particle, particle.shape, paint, sprites)
      if (!isRound && !figure) continue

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

      const isDot =
        !figure &&
        !link &&
        !travel &&
        !particle.flip &&
        reach <= largestDot &&
        !(paint.glow && paint.stroke[3])
      if (!(isDot && run.onlyDots)) {
        if (end - run.start + 1 > mostCalls) break
        run.onlyDots = false
      }

      include(run, fromX, fromY, toX, toY)
      const width = 2 * body * diameter
      covered += width * width
      if (travel)
        covered +=
          Math.max(2 * body * width, LEAST_WIDTH / ratio) * Math.min(travel, right - left + bottom - top)
      if (lifespan === Infinity && opacity * paint.fill[3] >= FOLLOWER_OPACITY) run.showsFollower = true
      spots[end * SPOT_FIELDS] = x
      spots[end * SPOT_FIELDS + 1] = y
      spots[end * SPOT_FIELDS + 2] = diameter
      spots[end * SPOT_FIELDS + 3] = opacity
      particles[end] = particle
      paints[end] = paint
      figures[end++] = figure
    }
    run.end = end
    run.covered = covered * ratio ** 2
  }
}
