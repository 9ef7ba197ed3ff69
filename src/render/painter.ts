import type { ParticlePool } from '../particles/particle-pool'
import { paintByCalls } from './paint-calls'
import { createPixelBuffer, LARGEST_REACH, type PixelBuffer } from './paint-pixels'
import type { Sprites } from './sprites'
import { createSurface, type Box, type Viewport } from './surface'

export interface Painter {
  /** Paints a frame. Gives false, and paints nothing, if no particle is in view. */
  paint(pool: ParticlePool, viewport: Viewport): boolean
  /** Gives the memory of the canvas back. */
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
  let fitCanvas = createSurface(canvas)
  let buffer: PixelBuffer | undefined

  /** Fills in `shown` and `ink`. Gives the pixels that they cover, or `Infinity` unless all are small circles. */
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
        diameter * (sprite ? sprite.reach : 0.5) +
        0.5 +
        1 / ratio +
        (link ? Math.hypot(link.x - x, link.y - y) : 0)
      if (
        sprite === null ||
        !(x + reach > left && x - reach < right && y + reach > top && y - reach < bottom)
      )
        continue
      if (x - reach < inkLeft) inkLeft = x - reach
      if (y - reach < inkTop) inkTop = y - reach
      if (x + reach > inkRight) inkRight = x + reach
      if (y + reach > inkBottom) inkBottom = y + reach
      covered += (diameter * ratio) ** 2
      if (sprite || link || reach * ratio > LARGEST_REACH || ratio > 16) onlyCircles = false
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
      if (!fitCanvas(ink, viewport)) return false
      const { width, height } = canvas
      const { ratio } = viewport

      if (width * height + covered < shownCount * PIXELS_PER_CALL) {
        if (buffer?.width !== width || buffer.height !== height || buffer.ratio !== ratio)
          buffer = createPixelBuffer(width, height, ratio)
        for (let at = shownCount - 1; at >= 0; at--) buffer.paint(pool.at(shown[at]), ink)
        buffer.flush(context)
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
      buffer = undefined
      shown = []
      fitCanvas = createSurface(canvas)
    },
  }
}
