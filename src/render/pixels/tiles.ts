import type { Box } from '../../basics/box'

/** Tiles are 2⁴ pixels square. */
const SHIFT = 4
const SIDE = 1 << SHIFT
/** An upload costs as much as this many more tiles in another one. */
const TILES_PER_UPLOAD = 16

export type Visit = (left: number, top: number, right: number, bottom: number) => void

/** Which parts of a buffer have been painted, so that the rest need not be touched. Its sides are whole tiles. */
export class Tiles {
  readonly #columns: number
  readonly #painted: Uint8Array
  /** Around the painted tiles, in tiles. */
  readonly #bounds: Box = { left: 0, top: 0, right: 0, bottom: 0 }

  constructor(width: number, height: number) {
    this.#columns = width >> SHIFT
    this.#painted = new Uint8Array(this.#columns * (height >> SHIFT))
    this.clear()
  }

  /** Marks the square that reaches so many pixels from a pixel. */
  mark(x: number, y: number, reach: number): void {
    const painted = this.#painted
    const bounds = this.#bounds
    const left = (x - reach) >> SHIFT
    const right = (x + reach) >> SHIFT
    const top = (y - reach) >> SHIFT
    const bottom = (y + reach) >> SHIFT
    if (left < bounds.left) bounds.left = left
    if (top < bounds.top) bounds.top = top
    if (right >= bounds.right) bounds.right = right + 1
    if (bottom >= bounds.bottom) bounds.bottom = bottom + 1
    // The corners alone will do for most, and need no loop whose length the processor cannot guess.
    painted[top * this.#columns + left] = painted[top * this.#columns + right] = 1
    painted[bottom * this.#columns + left] = painted[bottom * this.#columns + right] = 1
    if (2 * reach <= SIDE) return
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) painted[row * this.#columns + column] = 1
    }
  }

  /** Visits each stretch of painted tiles in a row, in pixels. One may take in gaps of up to `gap` tiles. */
  eachRun(visit: Visit, gap: number = 0): void {
    const { left, top, right, bottom } = this.#bounds
    for (let row = top; row < bottom; row++) {
      const first = row * this.#columns
      for (let column = left; column < right; column++) {
        if (!this.#painted[first + column]) continue
        const start = column
        for (let next = column + 1; next < right && next <= column + gap + 1; next++) {
          if (this.#painted[first + next]) column = next
        }
        visit(start << SHIFT, row << SHIFT, (column + 1) << SHIFT, (row + 1) << SHIFT)
      }
    }
  }

  /** Visits the rectangles to upload, unless those would cost more than one of `pixels`. Gives whether it has. */
  eachUpload(visit: Visit, pixels: number): boolean {
    let cost = 0
    this.eachRun(
      (left, _, right) => (cost += (right - left + TILES_PER_UPLOAD * SIDE) * SIDE),
      TILES_PER_UPLOAD,
    )
    if (cost < pixels) this.eachRun(visit, TILES_PER_UPLOAD)
    return cost < pixels
  }

  clear(): void {
    const bounds = this.#bounds
    this.#painted.fill(0, bounds.top * this.#columns, bounds.bottom * this.#columns)
    bounds.left = bounds.top = this.#painted.length
    bounds.right = bounds.bottom = 0
  }
}
