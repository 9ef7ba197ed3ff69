import { LARGEST_DOT_REACH } from '../paint-limits'
import type { Paint } from '../paints'
import type { CanvasOrigin } from '../surface'
import { addStamp, blendStamp, unpremultiply } from './blend-pixels'
import { createProfile, createStamp, OFFSET_BIAS, solidCount, type Stamp } from './stamps'
import { Tiles, type Visit } from './tiles'

/** Device pixels around the buffer, so that a circle on its edge needs no clipping. */
const MARGIN = 2 * LARGEST_DOT_REACH + 8
/** A buffer's sides are multiples of this, so that it outlasts many sizes of the canvas. */
const BUFFER_STEP = 256
const MOST_BUFFERS = 4
/** A call of `fill` costs as much as clearing this many more pixels. */
const PIXELS_PER_FILL = 400

/** Paints small circles into memory. That has no price per circle to speak of, but the pixels must be uploaded. */
class PixelBuffer {
  readonly width: number
  readonly height: number
  readonly ratio: number
  readonly #stride: number
  readonly #image: ImageData
  readonly #pixels: Int32Array
  readonly #tiles: Tiles
  readonly #stampsByGlow = new Map<number, Stamp[]>()
  #glow = NaN
  #stamps!: Stamp[]

  constructor(width: number, height: number, ratio: number) {
    this.width = width
    this.height = height
    this.ratio = ratio
    this.#stride = width + 2 * MARGIN
    this.#image = new ImageData(this.#stride, height + 2 * MARGIN)
    this.#pixels = new Int32Array(this.#image.data.buffer)
    this.#tiles = new Tiles(this.#stride, this.#image.height)
  }

  /** Paints the circle whose x, y, diameter and opacity begin at `spots[at]`. */
  paint(spots: Float32Array, at: number, paint: Paint, origin: CanvasOrigin): void {
    const { ratio } = this
    if (paint.glow !== this.#glow) this.#takeGlow(paint.glow)
    if (paint.profile?.ratio !== ratio) paint.profile = createProfile(paint, ratio)
    const { profile } = paint
    const stride = this.#stride
    // Positions go by quarters of a device pixel, from its centre, and radii by eighths: too fine to see a step.
    const x = ((spots[at] * ratio - origin.left + MARGIN) * 4 - 1.5) | 0
    const y = ((spots[at + 1] * ratio - origin.top + MARGIN) * 4 - 1.5) | 0
    const radius = (spots[at + 2] * ratio * 4 + 0.5) | 0
    const index = radius * 16 + (y & 3) * 4 + (x & 3)
    const stamp = this.#stamps[index] ?? this.#createStamp(index, paint.glow)
    const column = x >> 2
    const row = y >> 2
    const base = row * stride + column - OFFSET_BIAS
    const opacity = spots[at + 3] < 1 ? (spots[at + 3] * 256) | 0 : 256
    const solid = opacity === 256 ? solidCount(stamp, profile) : 0
    if (paint.additive) addStamp(this.#pixels, base, stamp.entries, profile.colors, opacity)
    else blendStamp(this.#pixels, base, stamp.entries, profile.colors, opacity, solid)

    this.#tiles.mark(column, row, stamp.reach)
  }

  /** Replaces what is on a canvas with what has been painted, and clears the buffer. */
  flush(context: CanvasRenderingContext2D): void {
    const { width, height } = context.canvas
    const stride = this.#stride
    const pixels = this.#pixels
    const tiles = this.#tiles
    tiles.eachRun((left, top, right, bottom) => {
      for (let row = top; row < bottom; row++)
        unpremultiply(pixels, row * stride + left, row * stride + right)
    })

    let isBlank = false
    const uploadPart: Visit = (left, top, right, bottom) => {
      if (!isBlank) context.clearRect(0, 0, width, height)
      isBlank = true
      context.putImageData(this.#image, -MARGIN, -MARGIN, left, top, right - left, bottom - top)
    }
    // The whole needs no clearing first, which is worth a third of it.
    if (!tiles.eachUpload(uploadPart, (width * height * 2) / 3))
      context.putImageData(this.#image, -MARGIN, -MARGIN, MARGIN, MARGIN, width, height)

    tiles.eachRun((left, top, right, bottom) => {
      if (stride - (right - left) < PIXELS_PER_FILL) pixels.fill(0, top * stride, bottom * stride)
      else for (let row = top; row < bottom; row++) pixels.fill(0, row * stride + left, row * stride + right)
    }, Infinity)
    tiles.clear()
  }

  #takeGlow(glow: number): void {
    // A slider may pass through any number of values.
    if (this.#stampsByGlow.size > 16) this.#stampsByGlow.clear()
    this.#stamps = this.#stampsByGlow.get(glow) ?? new Array(LARGEST_DOT_REACH * 8 * 16)
    this.#stampsByGlow.set(glow, this.#stamps)
    this.#glow = glow
  }

  #createStamp(index: number, glow: number): Stamp {
    const [x, y, radius] = [(index & 3) / 4, ((index >> 2) & 3) / 4, (index >> 4) / 8]
    this.#stamps[index] = createStamp({ x, y, radius, ratio: this.ratio, glow, stride: this.#stride })
    return this.#stamps[index]
  }
}

/** By pixel ratio. A buffer is blank between two uses, so all effects share it, and its stamps. */
const buffers = new Map<number, PixelBuffer>()

/** A blank buffer with room for a canvas. */
export function bufferFor({ width, height }: HTMLCanvasElement, ratio: number): PixelBuffer {
  const old = buffers.get(ratio)
  if (old && old.width >= width && old.height >= height) return old
  const roomFor = (needed: number, had: number = 0): number =>
    Math.max(Math.ceil(needed / BUFFER_STEP) * BUFFER_STEP, had)
  // A wrapper whose scale is animated has a new ratio in each frame.
  if (!old && buffers.size >= MOST_BUFFERS) buffers.clear()
  buffers.set(ratio, new PixelBuffer(roomFor(width, old?.width), roomFor(height, old?.height), ratio))
  return buffers.get(ratio)!
}

export function releaseBuffers(): void {
  buffers.clear()
}
