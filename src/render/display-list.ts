import { growBox, type Box } from '../basics/box'
import type { Particle } from '../particles/particle'
import type { Palette } from '../particles/traits'
import { figureOf, isCircle, type Figure } from './figures'
import { ALWAYS_DRAWN, LARGEST_DOT_REACH, LEAST_WIDTH, MOST_CALLS, MOST_PIXELS } from './paint-limits'
import {
  SPOT_FIELDS,
  type Batch,
  type DisplayItems,
  type Drawable,
  type PaintOrder,
  type PaintSets,
} from './paint-types'
import { haloReach, paintOf, type Paint, type PaintSet } from './paints'
import type { Sprites } from './sprites/sprites'

/** A kept particle at least this opaque can be seen to follow the pointer. */
const FOLLOWER_OPACITY = 0.25
/** Pixels round a kept particle, for the edge that it may get. */
const EDGE_ROOM = 2

const NOTHING: Box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity }

/** What is in view in one frame, with the paint and figure of each. Its arrays are reused from frame to frame. */
export class DisplayList implements DisplayItems {
  readonly particles: Particle[] = []
  readonly paints: Paint[] = []
  readonly figures: (Figure | undefined)[] = []
  spots = new Float32Array(0)
  batches: Batch[] = []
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
    this.batches = layers.map((layer) => {
      return {
        ...NOTHING,
        layer,
        start: 0,
        end: 0,
        lineCount: 0,
        covered: 0,
        onlyDots: !!layer.parts.pixels,
        showsFollower: false,
        ground: undefined,
      }
    })

    // The smallest goes first, with an even share of what is left, so a cursor is never starved by a crowd.
    const smallestFirst = [...this.batches].sort(
      (first, second) => first.layer.pool.count - second.layer.pool.count,
    )
    let [start, calls, pixels] = [0, MOST_CALLS, MOST_PIXELS]
    smallestFirst.forEach((batch, index) => {
      const waiting = layers.length - index
      batch.start = start
      this.#addParticles(batch, calls / waiting, pixels / waiting, paintSets, sprites, order)
      batch.layer.parts.lines?.measure(batch, pixels / waiting, order)
      growBox(this.bounds, batch.left, batch.top, batch.right, batch.bottom)
      if (!batch.onlyDots) calls -= batch.end - start
      pixels = Math.max(pixels - batch.covered, pixels / 4)
      start = batch.end
    })
  }

  #addParticles(
    batch: Batch,
    mostCalls: number,
    mostPixels: number,
    paintSets: PaintSets,
    sprites: Sprites | undefined,
    order: PaintOrder,
  ): void {
    const { left, top, right, bottom, ratio } = order
    const { pool, settings } = batch.layer
    const share = Math.max(order.share ?? 1, ALWAYS_DRAWN / pool.count)
    const { particles, paints, figures, spots } = this
    const layerOpacity = settings.opacity
    const mostCovered = mostPixels / ratio ** 2
    const edge = 0.5 + 1 / ratio + (order.withEdges ? EDGE_ROOM : 0)
    const largestDot = ratio > 16 ? 0 : LARGEST_DOT_REACH / ratio
    let palette: Palette | undefined
    let paintSet: PaintSet | undefined
    let covered = 0
    let end = batch.start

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
      if (!(isDot && batch.onlyDots)) {
        if (end - batch.start + 1 > mostCalls) break
        batch.onlyDots = false
      }

      growBox(batch, fromX, fromY, toX, toY)
      const width = 2 * body * diameter
      covered += width * width
      if (travel)
        covered +=
          Math.max(2 * body * width, LEAST_WIDTH / ratio) * Math.min(travel, right - left + bottom - top)
      if (lifespan === Infinity && opacity * paint.fill[3] >= FOLLOWER_OPACITY) {
        batch.showsFollower = true
        batch.ground ??= traits.ground
      }
      spots[end * SPOT_FIELDS] = x
      spots[end * SPOT_FIELDS + 1] = y
      spots[end * SPOT_FIELDS + 2] = diameter
      spots[end * SPOT_FIELDS + 3] = opacity
      particles[end] = particle
      paints[end] = paint
      figures[end++] = figure
    }
    batch.end = end
    batch.covered = covered * ratio ** 2
  }
}
