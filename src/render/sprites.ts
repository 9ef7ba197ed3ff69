import { clamp } from '../basics/clamp'
import type { Particle } from '../particles/particle'
import { drawShape, type SpriteOrder } from './draw-shape'
import { circleOutline, pathOutline, type Outline } from './outlines'
import type { Paint } from './paints'
import { CIRCLE, giveUp, sourceOf, type ShapeSource } from './shape-sources'
import { SpriteCache, type Sprite } from './sprite-cache'
import { facing } from './transform'

/** What a particle is painted from. */
export type Figure = Sprite | Outline

/** Device pixels. A larger particle is scaled up from this. */
const LARGEST_SPRITE = 1024
/** A smaller particle is scaled down from this, since a sprite of a pixel or two has no shape. */
const SMALLEST_SPRITE = 2
/** The last part of the cache is kept for small sprites of shapes that would otherwise not show at all. */
const ORDINARY_SHARE = 0.75
const EMERGENCY_PIXELS = 48
/** Pixels of new sprites in one frame, each counted as at least `LEAST_COST`. The rest wait for the next. */
const PIXELS_PER_FRAME = 1.5e6
const LEAST_COST = 12000

/** All effects share their sprites, for as long as any of them shows. */
const cache = /* @__PURE__ */ new SpriteCache()
const users = new Set<Sprites>()

/** Drops the sprites that no longer look right, and has every effect painted again. */
function forget(isStale: (key: unknown) => boolean): void {
  cache.drop(isStale)
  for (const user of users) user.onStale()
}

function onSettled(settled: unknown): void {
  forget((key) => key === settled)
}

/** For when a font has arrived, or the canvases have lost their pixels. */
export function redrawSprites(): void {
  forget(() => true)
}

/** Device pixels of a particle's sprite: the largest size of its look, halved or doubled until it just suffices. */
function spritePixels(particle: Particle, isCircle: boolean, ratio: number): number {
  const { fullSize, life } = particle.traits
  const peak = life && particle.lifespan < Infinity ? life.peakScale : 1
  // A shape keeps one sprite for its life. A glowing mote would sparkle if it were scaled down that far.
  const wanted = Math.abs(particle.size) * Math.max(Math.abs(particle.scale), isCircle ? 0 : peak) * ratio
  let pixels = (fullSize * peak || 1) * ratio
  while (pixels < wanted * 0.99 && pixels < LARGEST_SPRITE) pixels *= 2
  while (pixels / 2 >= wanted && pixels > SMALLEST_SPRITE) pixels /= 2
  return clamp(Math.ceil(pixels - 0.01), SMALLEST_SPRITE, LARGEST_SPRITE)
}

/** One painter's way to the shared sprites. Each shape is drawn once for each paint and size. */
export class Sprites {
  /** Called when what was painted is out of date. */
  readonly onStale: () => void
  readonly #scratch: Element
  #ratio = 1
  #now = 0
  #budget = 0

  constructor(scratch: Element, onStale: () => void) {
    this.#scratch = scratch
    this.onStale = onStale
  }

  beginFrame(ratio: number): void {
    users.add(this)
    this.#ratio = ratio
    this.#now = performance.now()
    this.#budget = PIXELS_PER_FRAME
  }

  /** Whether a particle is drawn as a circle: it is one, or its shape is broken. */
  isCircle({ shape }: Particle): boolean {
    return shape === 'circle' || sourceOf(shape, onSettled) === CIRCLE
  }

  /** A particle's figure, or nothing while that cannot be had. To fill a plain path costs a sixth of turning a sprite. */
  get(particle: Particle, paint: Paint): Figure | undefined {
    const source = sourceOf(particle.shape, onSettled)
    const isPlain = !paint.glow && !paint.stroke[3]
    if (isPlain && source.outline === undefined) this.#trace(source)
    if (source.broken) return
    return (isPlain && source.outline) || this.#find(source, particle, paint)
  }

  /** A glowing circle of a particle's size, whatever its shape. */
  halo(particle: Particle, paint: Paint): Sprite | undefined {
    return this.#find(CIRCLE, particle, paint)
  }

  release(): void {
    if (users.delete(this) && !users.size) cache.drop(() => true)
  }

  #trace(source: ShapeSource): void {
    const path = source.ready?.path
    try {
      source.outline =
        source === CIRCLE ? circleOutline() : (path && pathOutline(path, this.#scratch)) || null
    } catch (error) {
      giveUp(source, error)
      this.onStale()
    }
  }

  #find(source: ShapeSource, particle: Particle, paint: Paint): Sprite | undefined {
    if (!source.ready) return
    const ratio = this.#ratio
    const pixels = spritePixels(particle, source === CIRCLE, ratio)
    const shaded = particle.flip !== 0 && facing(particle) < 0
    const paintKey = source.ready.image && !paint.glow ? '' : paint.key
    const variant = ((Math.min(Math.round(ratio * 8), 255) * 2048 + pixels) << 1) + (shaded ? 1 : 0)
    const sprite =
      cache.get(source.key, paintKey, variant) ??
      this.#create(source, paintKey, variant, { paint, pixels, ratio, shaded })
    if (sprite) sprite.usedAt = this.#now
    return sprite
  }

  #create(source: ShapeSource, paintKey: string, variant: number, order: SpriteOrder): Sprite | undefined {
    const standIn = cache.standIn(source.key, paintKey)
    const hasRoom = cache.hasRoom(ORDINARY_SHARE, this.#now)
    if (!hasRoom && (standIn || !cache.hasRoom(1, this.#now))) return standIn
    if (this.#budget <= 0) {
      this.onStale()
      return standIn
    }
    const pixels = hasRoom ? order.pixels : Math.min(order.pixels, EMERGENCY_PIXELS)
    try {
      const canvas = drawShape(source.ready!, { ...order, pixels }, this.#scratch)
      const { width, height } = canvas
      const sprite = {
        canvas,
        width,
        height,
        pixels,
        reach: Math.hypot(width, height) / 2 / pixels,
        usedAt: 0,
      }
      canvas.addEventListener('contextrestored', redrawSprites)
      this.#budget -= Math.max(width * height, LEAST_COST)
      cache.add(source.key, paintKey, variant, sprite)
      return sprite
    } catch (error) {
      if (source === CIRCLE) throw error
      giveUp(source, error)
      this.onStale()
    }
  }
}
