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

/** Finds the figure of each particle. Without sprites it knows circles and paths, and any other shape is a circle. */
export class Figures {
  sprites: Sprites | undefined
  /** Paths that a particle has asked for before they were measured. */
  readonly unmeasured = new Set<string>()

  /** Whether a particle is drawn as a circle: it is one, or its shape cannot be drawn. */
  isCircle({ shape }: Particle): boolean {
    const path = pathOf(shape)
    return (path !== undefined && pathOutline(path) === null) || (this.sprites?.isCircle(shape) ?? !path)
  }

  /** Nothing while the figure cannot be had. To fill a plain path costs a sixth of turning a sprite. */
  get(particle: Particle, paint: Paint, isCircle: boolean): Figure | undefined {
    const { sprites } = this
    const path = isCircle ? '' : pathOf(particle.shape)
    if (path === undefined) return sprites?.get(particle, paint)
    const outline = path ? pathOutline(path) : circleOutline()
    if (!outline) return void this.unmeasured.add(path)
    if (!sprites || (!paint.glow && !paint.stroke[3] && path.length <= LONGEST_PATH)) return outline
    return isCircle ? sprites.circle(particle, paint) : sprites.get(particle, paint)
  }
}
