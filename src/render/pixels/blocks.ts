import { SPOT_FIELDS, type Batch, type DisplayItems } from '../paint-types'
import { haloReach } from '../paints'
import type { CanvasOrigin } from '../surface'

/** Device pixels. A canvas is painted block by block, since one of these stays in the processor's cache and a screen does not. */
export const BLOCK_WIDTH = 256
export const BLOCK_HEIGHT = 128

/** A part of the canvas, and the circles that touch it. */
export interface Block {
  /** Its corner on the canvas, in device pixels. */
  left: number
  top: number
  /** The first `count` are places in the display list, oldest first. The array is reused from frame to frame. */
  dots: number[]
  count: number
}

/** Sorts the circles of a batch into the blocks of a canvas. */
export class Blocks {
  readonly #blocks: Block[] = []

  /** Gives the blocks that have a circle. One that lies across a border is in each block that it touches. */
  sort(
    { spots, paints }: Pick<DisplayItems, 'spots' | 'paints'>,
    { start, end }: Pick<Batch, 'start' | 'end'>,
    { left, top, ratio }: CanvasOrigin,
    { width, height }: { width: number; height: number },
  ): Block[] {
    const blocks = this.#blocks
    const columns = Math.ceil(width / BLOCK_WIDTH)
    const rows = Math.ceil(height / BLOCK_HEIGHT)
    this.#reset(columns, rows)
    // Half an outline, and the pixel that a soft edge may touch.
    const edge = ratio / 2 + 1
    for (let at = end - 1; at >= start; at--) {
      const x = spots[at * SPOT_FIELDS] * ratio - left
      const y = spots[at * SPOT_FIELDS + 1] * ratio - top
      const reach = (spots[at * SPOT_FIELDS + 2] * ratio * haloReach(paints[at].glow)) / 2 + edge
      const firstColumn = ((x - reach) / BLOCK_WIDTH) | 0
      const lastColumn = Math.min(((x + reach) / BLOCK_WIDTH) | 0, columns - 1)
      const lastRow = Math.min(((y + reach) / BLOCK_HEIGHT) | 0, rows - 1)
      for (let row = ((y - reach) / BLOCK_HEIGHT) | 0; row <= lastRow; row++) {
        for (let column = firstColumn; column <= lastColumn; column++) {
          const block = blocks[row * columns + column]
          block.dots[block.count++] = at
        }
      }
    }
    return blocks.filter(({ count }) => count)
  }

  #reset(columns: number, rows: number): void {
    this.#blocks.length = columns * rows
    for (let index = 0; index < columns * rows; index++) {
      const block = (this.#blocks[index] ??= { left: 0, top: 0, dots: [], count: 0 })
      block.left = (index % columns) * BLOCK_WIDTH
      block.top = Math.floor(index / columns) * BLOCK_HEIGHT
      block.count = 0
    }
  }
}
