import type { ParticlePool } from '../particles/particle-pool'
import { paintByCalls } from './paint-calls'
import { paintByPixels } from './paint-pixels'
import type { Sprites } from './sprites'
import { fitCanvas, type Box, type Viewport } from './surface'

export interface Painter {
  /** Paints a frame. Gives false, and paints nothing, if no particle is in view. */
  paint(pool: ParticlePool, viewport: Viewport): boolean
  /** Gives the memory of the canvas and the sprites back. */
  release(): void
}

/** Device pixels painted in a frame, about 20 full screens. Past it the oldest particles, long covered, are left out. */
const PAINT_BUDGET = 4e7
/** A canvas call costs about as much as filling and uploading this many pixels of a buffer. */
const PIXELS_PER_CALL = 1000

export function createPainter(canvas: HTMLCanvasElement, sprites: Sprites): Painter {
  const context = canvas.getContext('2d')!
  const ink: Box = { left: 0, top: 0, right: 0, bottom: 0 }
  /** Pool indices of the particles in view, newest first. */
  let shown: number[] = []
  let shownCount = 0
  let image: ImageData | undefined
  let pixels: Int32Array | undefined

  /** Fills in `shown` and `ink`. Gives the pixels that they cover, or `Infinity` unless all are circles. */
  const survey = (pool: ParticlePool, { left, top, right, bottom, ratio }: Viewport): number => {
    let inkLeft = Infinity
    let inkTop = Infinity
    let inkRight = -Infinity
    let inkBottom = -Infinity
    let covered = 0
    let onlyCircles = true
    shownCount = 0
    for (let index = pool.count - 1; index >= 0 && covered < PAINT_BUDGET; index--) {
      const particle = pool.at(index)
      const { x, y, link } = particle
      const diameter = Math.abs(particle.size * particle.scale)
      if (!(particle.opacity > 0 && diameter && particle.style.inks.length)) continue
      const sprite = sprites.get(particle, ratio)
      const reach =
        diameter * (sprite ? sprite.reach : 0.5) + 1.5 + (link ? Math.hypot(link.x - x, link.y - y) : 0)
      if (
        sprite === null ||
        !(x + reach > left && x - reach < right && y + reach > top && y - reach < bottom)
      )
        continue
      inkLeft = Math.min(inkLeft, x - reach)
      inkTop = Math.min(inkTop, y - reach)
      inkRight = Math.max(inkRight, x + reach)
      inkBottom = Math.max(inkBottom, y + reach)
      covered += (diameter * ratio) ** 2
      if (sprite || link) onlyCircles = false
      shown[shownCount++] = index
    }
    ink.left = inkLeft * ratio
    ink.top = inkTop * ratio
    ink.right = inkRight * ratio
    ink.bottom = inkBottom * ratio
    return onlyCircles ? covered : Infinity
  }

  return {
    paint(pool, viewport) {
      const covered = survey(pool, viewport)
      if (!fitCanvas(canvas, ink, viewport)) return false
      const { width, height } = canvas
      const { ratio } = viewport

      if (width * height + covered < shownCount * PIXELS_PER_CALL) {
        if (image?.width === width && image.height === height) pixels!.fill(0)
        else pixels = new Int32Array((image = new ImageData(width, height)).data.buffer)
        for (let at = 0; at < shownCount; at++)
          paintByPixels(pixels!, width, height, pool.at(shown[at]), ink, ratio)
        context.putImageData(image, 0, 0)
      } else {
        context.clearRect(0, 0, width, height)
        for (let at = shownCount - 1; at >= 0; at--) {
          const particle = pool.at(shown[at])
          paintByCalls(context, particle, sprites.get(particle, ratio)!, ink, ratio)
        }
      }
      return true
    },
    release() {
      canvas.width = canvas.height = 0
      image = pixels = undefined
      shown = []
      sprites.clear()
    },
  }
}
