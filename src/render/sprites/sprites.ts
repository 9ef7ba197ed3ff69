import { clamp } from '../../basics/clamp'
import { native } from '../../basics/native'
import { addListener } from '../../basics/zone'
import type { Particle } from '../../particles/particle'
import type { Shape } from '../../particles/shape'
import type { Paint } from '../paints'
import { facing } from '../transform'
import { areaOfShape, drawShape, type SpriteOrder } from './draw-shape'
import { CIRCLE, giveUp, shapeSourceOf, type ShapeSource } from './shape-sources'
import { bytesOfArea, SpriteCache, type Sprite } from './sprite-cache'

/** Device pixels. A larger particle is scaled up from this. */
const LARGEST_SPRITE = 1024
/** A smaller particle is scaled down from this, since a sprite of a pixel or two has no shape. */
const SMALLEST_SPRITE = 2
/** The last part of the cache is kept for small sprites of shapes that would otherwise not show at all. */
const ORDINARY_SHARE = 0.75
const EMERGENCY_PIXELS = 48
/** A sprite is drawn smaller until this many like it would fit, so that a greedy look leaves room for the others. */
const ROOM_FOR = 3
/** Pixels of new sprites in one frame, each counted as at least `LEAST_COST`. The rest wait for the next. */
const PIXELS_PER_FRAME = 1.5e6
const LEAST_COST = 12000

/** All effects share their sprites, for as long as any of them shows. */
const cache = /* @__PURE__ */ new SpriteCache()
const users = new Set<Sprites>()
let unwatchFonts: (() => void) | undefined

/** Drops the sprites that no longer look right, and has every effect painted again. */
function forget(isStale: (key: unknown) => boolean): void {
  cache.drop(isStale)
  for (const user of users) user.onStale()
}

function onSettled(settled: unknown): void {
  forget((key) => key === settled)
}

/** For when a font has arrived, or the canvases have lost their pixels. */
function redrawSprites(): void {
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
export interface Sprites {
  /** Called when what was painted is out of date. */
  readonly onStale: () => void
  beginFrame(newRatio: number): void
  /** Whether a shape is drawn as a circle: it is one, or it is broken. */
  isCircle(shape: Shape): boolean
  /** The sprite of a shape at a particle's size, or nothing while that cannot be had. */
  get(particle: Particle, shape: Shape, paint: Paint): Sprite | undefined
  release(): void
}

/** `canvas` is the one that they are painted on, which may lose its pixels as theirs do. */
export function createSprites(canvas: HTMLCanvasElement, onStale: () => void): Sprites {
  let ratio = 1
  let now = 0
  let budget = 0

  function find(source: ShapeSource, particle: Particle, paint: Paint): Sprite | undefined {
    if (!source.ready) return
    const pixels = spritePixels(particle, source === CIRCLE, ratio)
    const shaded = particle.flip !== 0 && facing(particle) < 0
    const paintKey = source.ready.image && !paint.glow ? '' : paint.key
    const variant = ((Math.min(Math.round(ratio * 8), 255) * 2048 + pixels) << 1) + (shaded ? 1 : 0)
    const sprite =
      cache.get(source.key, paintKey, variant) ??
      create(source, paintKey, variant, { paint, pixels, ratio, shaded })
    if (sprite) sprite.usedAt = now
    return sprite
  }

  function create(
    source: ShapeSource,
    paintKey: string,
    variant: number,
    order: SpriteOrder,
  ): Sprite | undefined {
    const standIn = cache.standIn(source.key, paintKey)
    let { pixels } = order
    const bytes = (): number => bytesOfArea(areaOfShape(source.ready!, { ...order, pixels }))
    const room = cache.roomIn(ORDINARY_SHARE, now, bytes() * ROOM_FOR)
    while (bytes() * ROOM_FOR > room && pixels > EMERGENCY_PIXELS)
      pixels = Math.max(pixels >> 1, EMERGENCY_PIXELS)
    if (bytes() > room && (standIn || bytes() > cache.roomIn(1, now, bytes()))) return standIn
    if (budget <= 0) {
      sprites.onStale()
      return standIn
    }
    try {
      const canvas = drawShape(source.ready!, { ...order, pixels })
      const { width, height } = canvas
      const sprite = {
        canvas,
        width,
        height,
        pixels,
        reach: Math.hypot(width, height) / 2 / pixels,
        usedAt: 0,
      }
      addListener(canvas, 'contextrestored', redrawSprites)
      budget -= Math.max(width * height, LEAST_COST)
      cache.add(source.key, paintKey, variant, sprite)
      return sprite
    } catch (error) {
      if (source === CIRCLE) throw error
      giveUp(source, error)
      sprites.onStale()
    }
  }

  const sprites: Sprites = {
    onStale,

    beginFrame(newRatio) {
      if (!users.size) unwatchFonts = addListener(native(document).fonts, 'loadingdone', redrawSprites)
      users.add(sprites)
      ratio = newRatio
      now = performance.now()
      budget = PIXELS_PER_FRAME
    },

    isCircle(shape) {
      return shapeSourceOf(shape, onSettled) === CIRCLE
    },

    get(particle, shape, paint) {
      return find(shapeSourceOf(shape, onSettled), particle, paint)
    },

    release() {
      if (!users.delete(sprites) || users.size) return
      unwatchFonts?.()
      cache.drop(() => true)
    },
  }

  addListener(canvas, 'contextrestored', redrawSprites)
  return sprites
}
