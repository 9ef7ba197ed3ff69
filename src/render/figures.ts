import type { Particle } from '../particles/particle'
import type { ImageShape, PathShape, Shape, TextShape } from '../particles/shape'
import { circleOutline, pathOutline, type Outline } from './outlines'
import type { Paint } from './paints'
import type { Sprite } from './sprites/sprite-cache'
import type { Sprites } from './sprites/sprites'

/** What a particle is painted from. */
export type Figure = Sprite | Outline

/** Characters of path data. A longer path is cheaper as a sprite. */
const LONGEST_PATH = 400

export function pathOf(shape: Shape): string | undefined {
  const { path, text, image } = shape as PathShape & TextShape & ImageShape
  return text || image ? undefined : path
}

/** Whether a shape is drawn as a circle: it cannot be drawn otherwise. Without sprites, that is all but paths. */
export function isCircle(shape: Shape, sprites: Sprites | undefined): boolean {
  const path = pathOf(shape)
  return path ? pathOutline(path) === null : (sprites?.isCircle(shape) ?? true)
}

/** A shape's figure at a particle's size, or nothing while that cannot be had. To fill a plain path costs a sixth of turning a sprite. */
export function figureOf(
  particle: Particle,
  shape: Shape,
  paint: Paint,
  sprites: Sprites | undefined,
): Figure | undefined {
  const path = pathOf(shape) ?? ''
  const outline = shape === 'circle' ? circleOutline() : path && pathOutline(path)
  if (path && !outline) return
  const isPlain = !paint.glow && !paint.stroke[3] && path.length <= LONGEST_PATH
  return outline && (isPlain || !sprites) ? outline : sprites?.get(particle, shape, paint)
}
