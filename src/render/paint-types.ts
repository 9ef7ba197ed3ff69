// What the painter, its display list and its optional parts hand to each other.
import type { Box } from '../basics/box'
import type { Part } from '../basics/part'
import type { Lines } from '../particles/lines'
import type { Particle } from '../particles/particle'
import type { ParticlePool } from '../particles/particle-pool'
import type { Shape } from '../particles/shape'
import type { Palette, Traits } from '../particles/traits'
import type { Figure } from './figures'
import type { Paint, PaintSet } from './paints'
import type { Sprites } from './sprites/sprites'
import type { CanvasOrigin, Viewport } from './surface'

/** What a painter needs of a layer. */
export interface Drawable {
  pool: ParticlePool
  behaviors?: { lines: Lines }
  /** Its lines are painted with the last palette. */
  palettes: readonly Palette[]
  parts: PaintParts
  settings: { opacity: number; shape: readonly Shape[] }
}

export type PaintSets = (palette: Palette) => PaintSet | undefined

export interface PaintOrder extends Viewport {
  /** The share of the particles to draw. Those that a behaviour keeps are always drawn. Default 1. */
  share?: number
  /** Whether followers stand in for the system cursor. */
  withEdges?: boolean
}

/** One layer's range in the display list, and the box that it covers. */
export interface Batch extends Box {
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
  /** That of a kept particle which has one. */
  ground: Traits['ground']
}

/** Numbers that each particle has in `spots`. */
export const SPOT_FIELDS = 4

/** The particles in view, with the paint and figure of each at the same index. */
export interface DisplayItems {
  readonly particles: Particle[]
  readonly paints: Paint[]
  /** Nothing for a circle. */
  readonly figures: (Figure | undefined)[]
  /** The x, y, diameter and opacity of each, side by side: a crowd's own records are slow to fetch again. */
  readonly spots: Float32Array
}

/** A particle in pixels of the canvas: its centre, its size, and the way from there to its tail. */
export type CanvasSpot = Record<'x' | 'y' | 'diameter' | 'tailX' | 'tailY', number>

/** Paints a layer of small circles by way of a pixel buffer, where that costs less than canvas calls. */
export interface PixelPainter {
  /** The lowest batch needs a blank canvas. */
  paint(list: DisplayItems, batch: Batch, origin: CanvasOrigin, isLowest: boolean): void
  release(): void
  isCheaper(batch: Batch, origin: CanvasOrigin, isLowest: boolean): boolean
}

/** Paints the edges of a follower, which go under it. */
export interface EdgePainter {
  paint(list: DisplayItems, batch: Batch, origin: CanvasOrigin, sprites: Sprites | undefined): void
  release(): void
}

/** The optional parts that paint. */
export interface PaintParts extends Part {
  sprites?(canvas: HTMLCanvasElement, onStale: () => void): Sprites
  pixels?(context: CanvasRenderingContext2D): PixelPainter
  lines?: {
    measure(batch: Batch, mostPixels: number, viewport: Viewport): void
    paint(context: CanvasRenderingContext2D, batch: Batch, paintSets: PaintSets, origin: CanvasOrigin): void
  }
  streaks?(context: CanvasRenderingContext2D, spot: CanvasSpot, paint: Paint, outline: number): void
  edges?(context: CanvasRenderingContext2D): EdgePainter
}
