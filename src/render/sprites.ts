import type { Particle } from '../particles/particle'
import type { ImageShape } from '../particles/shape'
import type { Ink } from '../particles/style'
import { drawShape, type DrawnShape, type ReadyShape } from './draw-shape'
import { inkOf } from './inks'

export interface Sprite {
  canvas: HTMLCanvasElement
  /** Device pixels that the particle's size spans on the canvas. */
  pixels: number
  /** Half the canvas's diagonal, per pixel of the particle's size: how far it can reach at any angle. */
  reach: number
}

export interface Sprites {
  /** A particle's sprite; `undefined` to draw a circle, and `null` while its image is on the way. */
  get(particle: Particle, ratio: number): Sprite | null | undefined
  clear(): void
}

/** Device pixels. A larger particle is scaled up from this. */
const LARGEST_SPRITE = 1024
/** Pixels in the whole cache, 32 MB. When they are used up it starts afresh. */
const CACHE_PIXELS = 2 ** 23
/** What any canvas is taken to cost, so that tiny sprites are bounded in number too. */
const SPRITE_OVERHEAD = 2048

/** Draws each shape once for each ink and size. `onReady` is called when an image or font has arrived, or an image has failed. */
export function createSprites(scratch: Element, onReady: () => void): Sprites {
  const cache = new Map<DrawnShape, Map<Ink, Sprite[]>>()
  const images = new WeakMap<DrawnShape, ReadyShape['image'] | null>()
  const broken = new WeakSet<DrawnShape>()
  const warnings = new Set<string>()
  let cachedPixels = 0

  const clear = (): void => {
    cache.clear()
    cachedPixels = 0
  }

  const giveUp = (shape: DrawnShape, reason: unknown): void => {
    broken.add(shape)
    if (!warnings.has(`${reason}`)) console.warn('bubble-effect: drawing circles instead of a shape:', reason)
    warnings.add(`${reason}`)
  }

  // No `crossOrigin`: the pixels are never read back, so an image needs no CORS headers.
  const load = (shape: DrawnShape, source: ImageShape['image']): void => {
    const image = (
      typeof source === 'string' ? Object.assign(new Image(), { src: source }) : source
    ) as HTMLImageElement
    images.set(shape, 'decode' in image && !(image.complete && image.naturalWidth) ? null : image)
    if (images.get(shape)) return
    image
      .decode()
      .then(
        () => images.set(shape, image),
        () => giveUp(shape, `cannot load ${image.src}`),
      )
      .then(onReady)
  }

  const create = (shape: DrawnShape, ink: Ink, size: number, pixels: number): Sprite | null | undefined => {
    const source = (shape as ImageShape).image
    if (source && !images.has(shape)) load(shape, source)
    const image = images.get(shape)
    if (image === null) return null
    try {
      const canvas = drawShape(image ? { image } : (shape as ReadyShape), ink, size, pixels, scratch, onReady)
      if (cachedPixels > CACHE_PIXELS) clear()
      cachedPixels += canvas.width * canvas.height + SPRITE_OVERHEAD
      const byInk = cache.get(shape) ?? new Map<Ink, Sprite[]>()
      const bySize = byInk.get(ink) ?? []
      cache.set(shape, byInk.set(ink, bySize))
      return (bySize[pixels] = {
        canvas,
        pixels,
        reach: Math.hypot(canvas.width, canvas.height) / 2 / pixels,
      })
    } catch (error) {
      giveUp(shape, error)
    }
  }

  return {
    get(particle, ratio) {
      const { shape } = particle
      if (shape === 'circle' || broken.has(shape)) return
      const size = particle.size * (particle.lifespan < Infinity ? (particle.style.life?.peakScale ?? 1) : 1)
      // Eight sizes to the octave, never smaller than the particle will be shown.
      const step = 2 ** Math.max(28 - Math.clz32(size * ratio), 0)
      const pixels = Math.min(Math.ceil((size * ratio) / step) * step, LARGEST_SPRITE)
      const ink = inkOf(particle)
      return cache.get(shape)?.get(ink)?.[pixels] ?? create(shape, ink, size, pixels)
    },
    clear,
  }
}
