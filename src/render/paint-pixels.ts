import type { Particle } from '../particles/particle'
import { addStamp, blendStamp, unpremultiply } from './blend-pixels'
import type { Paint } from './paints'
import { createProfile, createStamp, OFFSET_BIAS, type Stamp } from './stamps'
import type { Origin } from './surface'

/** Device pixels from its centre that a circle may reach, outline and halo included, to be painted this way. */
export const LARGEST_REACH = 20
/** Device pixels around the buffer, so that a circle on its edge needs no clipping. */
const MARGIN = 2 * LARGEST_REACH + 8
/** Rows go in bands of 2⁵. Of each band, only the columns that were painted are uploaded and cleared. */
const BAND_SHIFT = 5

/** Paints small circles into memory. That has no price per circle to speak of, but the pixels must be uploaded. */
export class PixelBuffer {
  readonly width: number
  readonly height: number
  readonly ratio: number
  readonly #stride: number
  readonly #image: ImageData
  readonly #pixels: Int32Array
  /** For each band, its first painted column and the one after its last. */
  readonly #lefts: Int32Array
  readonly #rights: Int32Array
  readonly #profiles = new WeakMap<Paint, Int32Array>()
  readonly #stampsByGlow = new Map<number, Stamp[]>()
  #paint: Paint | undefined
  #profile!: Int32Array
  #stamps!: Stamp[]

  constructor(width: number, height: number, ratio: number) {
    this.width = width
    this.height = height
    this.ratio = ratio
    this.#stride = width + 2 * MARGIN
    this.#image = new ImageData(this.#stride, height + 2 * MARGIN)
    this.#pixels = new Int32Array(this.#image.data.buffer)
    this.#rights = new Int32Array((this.#image.height >> BAND_SHIFT) + 1)
    this.#lefts = new Int32Array(this.#rights.length).fill(this.#stride)
  }

  paint(particle: Particle, paint: Paint, origin: Origin): void {
    if (paint !== this.#paint) this.#takePaint(paint)
    const { ratio } = this
    const stride = this.#stride
    // Positions go by quarters of a device pixel, from its centre, and radii by eighths: too fine to see a step.
    const x = ((particle.x * ratio - origin.left + MARGIN) * 4 - 1.5) | 0
    const y = ((particle.y * ratio - origin.top + MARGIN) * 4 - 1.5) | 0
    const radius = (Math.abs(particle.size * particle.scale) * ratio * 4 + 0.5) | 0
    const index = radius * 16 + (y & 3) * 4 + (x & 3)
    const stamp = this.#stamps[index] ?? this.#createStamp(index, paint.glow)
    const column = x >> 2
    const row = y >> 2
    const base = row * stride + column - OFFSET_BIAS
    const opacity = (Math.min(particle.opacity, 1) * 256) | 0
    if (paint.additive) addStamp(this.#pixels, base, stamp, this.#profile, opacity)
    else blendStamp(this.#pixels, base, stamp, this.#profile, opacity)

    const reach = LARGEST_REACH + 2
    for (let band = (row - reach) >> BAND_SHIFT; band <= (row + reach) >> BAND_SHIFT; band++) {
      if (column - reach < this.#lefts[band]) this.#lefts[band] = column - reach
      if (column + reach > this.#rights[band]) this.#rights[band] = column + reach
    }
  }

  /** Puts what has been painted on a blank canvas, and clears the buffer. */
  flush(context: CanvasRenderingContext2D): void {
    const stride = this.#stride
    for (let band = 0; band < this.#lefts.length; band++) {
      const left = this.#lefts[band]
      const right = this.#rights[band]
      if (right <= left) continue
      const top = band << BAND_SHIFT
      const bottom = Math.min(top + (1 << BAND_SHIFT), this.#image.height)
      for (let row = top; row < bottom; row++)
        unpremultiply(this.#pixels, row * stride + left, row * stride + right)
      context.putImageData(this.#image, -MARGIN, -MARGIN, left, top, right - left, bottom - top)
      for (let row = top; row < bottom; row++) this.#pixels.fill(0, row * stride + left, row * stride + right)
    }
    this.#lefts.fill(stride)
    this.#rights.fill(0)
  }

  #takePaint(paint: Paint): void {
    let profile = this.#profiles.get(paint)
    if (!profile) {
      profile = createProfile(paint, this.ratio)
      this.#profiles.set(paint, profile)
    }
    if (paint.glow !== this.#paint?.glow) {
      // A slider may pass through any number of values.
      if (this.#stampsByGlow.size > 16) this.#stampsByGlow.clear()
      this.#stamps = this.#stampsByGlow.get(paint.glow) ?? new Array(LARGEST_REACH * 8 * 16)
      this.#stampsByGlow.set(paint.glow, this.#stamps)
    }
    this.#paint = paint
    this.#profile = profile
  }

  #createStamp(index: number, glow: number): Stamp {
    const [x, y, radius] = [(index & 3) / 4, ((index >> 2) & 3) / 4, (index >> 4) / 8]
    this.#stamps[index] = createStamp({ x, y, radius, ratio: this.ratio, glow, stride: this.#stride })
    return this.#stamps[index]
  }
}
