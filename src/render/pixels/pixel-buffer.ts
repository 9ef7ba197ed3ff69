import { LARGEST_DOT_REACH } from '../paint-limits'
import { SPOT_FIELDS, type DisplayItems } from '../paint-types'
import type { CanvasOrigin } from '../surface'
import { addStamp, blendStamp, unpremultiply } from './blend-pixels'
import { BLOCK_HEIGHT, BLOCK_WIDTH, type Block } from './blocks'
import { createProfile, createStamp, OFFSET_BIAS, solidCount, type Stamp } from './stamps'
import { Tiles } from './tiles'

/** Device pixels around the block, so that a circle on its edge needs no clipping. They are never shown. */
const MARGIN = 2 * LARGEST_DOT_REACH + 8
/** Pixels in a row of the buffer. */
const STRIDE = BLOCK_WIDTH + 2 * MARGIN
/** Where in the buffer the block's corner is. */
const CORNER = MARGIN * STRIDE + MARGIN
/** Sets of stamps that are kept. A slider, or a wrapper whose scale is animated, passes through any number. */
const MOST_STAMP_SETS = 16

/** Paints small circles into memory, a block at a time. That has no price per circle to speak of, but the pixels must be uploaded. */
export class PixelBuffer {
  readonly #image = new ImageData(STRIDE, BLOCK_HEIGHT + 2 * MARGIN)
  readonly #pixels = new Int32Array(this.#image.data.buffer)
  readonly #tiles = new Tiles(BLOCK_WIDTH, BLOCK_HEIGHT)
  /** By pixel ratio and glow. */
  readonly #stampSets = new Map<string, Stamp[]>()

  /** Paints the circles of a block. */
  paint({ spots, paints }: DisplayItems, { left, top, dots, count }: Block, origin: CanvasOrigin): void {
    const { ratio } = origin
    const pixels = this.#pixels
    const fromX = origin.left + left - MARGIN
    const fromY = origin.top + top - MARGIN
    let { glow } = paints[dots[0]]
    let stamps = this.#stampsFor(ratio, glow)
    for (let dot = 0; dot < count; dot++) {
      const paint = paints[dots[dot]]
      const at = dots[dot] * SPOT_FIELDS
      if (paint.glow !== glow) stamps = this.#stampsFor(ratio, (glow = paint.glow))
      if (paint.profile?.ratio !== ratio) paint.profile = createProfile(paint, ratio)
      const { profile } = paint
      // Positions go by quarters of a device pixel, from its centre, and radii by eighths: too fine to see a step.
      const x = ((spots[at] * ratio - fromX) * 4 - 1.5) | 0
      const y = ((spots[at + 1] * ratio - fromY) * 4 - 1.5) | 0
      const radius = (spots[at + 2] * ratio * 4 + 0.5) | 0
      const index = radius * 16 + (y & 3) * 4 + (x & 3)
      const stamp = (stamps[index] ??= stampAt(index, ratio, glow))
      const column = x >> 2
      const row = y >> 2
      const base = row * STRIDE + column - OFFSET_BIAS
      const opacity = spots[at + 3] < 1 ? (spots[at + 3] * 256) | 0 : 256
      const solid = opacity === 256 ? solidCount(stamp, profile) : 0
      if (paint.additive) addStamp(pixels, base, stamp.entries, profile.colors, opacity)
      else blendStamp(pixels, base, stamp.entries, profile.colors, opacity, solid)
      this.#tiles.mark(column - MARGIN, row - MARGIN, stamp.reach)
    }
  }

  /** Puts what has been painted on a blank part of a canvas, and clears the buffer. */
  flush(context: CanvasRenderingContext2D, block: Block): void {
    const pixels = this.#pixels
    const tiles = this.#tiles
    const { box } = tiles
    if (!box) return
    tiles.eachRun((left, top, right, bottom) => {
      for (let row = CORNER + top * STRIDE; row < CORNER + bottom * STRIDE; row += STRIDE)
        unpremultiply(pixels, row + left, row + right)
    })
    const { left, top, right, bottom } = box
    const [x, y] = [block.left - MARGIN, block.top - MARGIN]
    context.putImageData(this.#image, x, y, MARGIN + left, MARGIN + top, right - left, bottom - top)
    pixels.fill(0, CORNER + top * STRIDE + left, CORNER + (bottom - 1) * STRIDE + right)
    tiles.clear()
  }

  #stampsFor(ratio: number, glow: number): Stamp[] {
    const sets = this.#stampSets
    const key = `${ratio} ${glow}`
    if (!sets.has(key)) {
      if (sets.size >= MOST_STAMP_SETS) sets.clear()
      sets.set(key, new Array(LARGEST_DOT_REACH * 8 * 16))
    }
    return sets.get(key)!
  }
}

/** `index` holds the radius in eighths of a pixel, and in its low four bits the place in quarters. */
function stampAt(index: number, ratio: number, glow: number): Stamp {
  const [x, y, radius] = [(index & 3) / 4, ((index >> 2) & 3) / 4, (index >> 4) / 8]
  return createStamp({ x, y, radius, ratio, glow, stride: STRIDE })
}
