import type { Box } from '../../basics/box'

/** Tiles are 2⁴ pixels square. */
const SHIFT = 4
const SIDE = 1 << SHIFT

/** Which parts of a buffer have been painted, so that the rest need not be touched. Its sides are whole tiles. */
export class Tiles {
  readonly #columns: number
  readonly #rows: number
  readonly #painted: Uint8Array
  /** Around the painted tiles, in tiles. */
  readonly #bounds: Box = { left: 0, top: 0, right: 0, bottom: 0 }

  constructor(width: number, height: number) {
    this.#columns = width >> SHIFT
    this.#rows = height >> SHIFT
    this.#painted = new Uint8Array(this.#columns * this.#rows)
    this.clear()
  }

  /** Marks the square that reaches so many pixels from a pixel, as far as it is inside. */
  mark(x: number, y: number, reach: number): void {
    const painted = this.#painted
    const bounds = this.#bounds
    const left = Math.max((x - reach) >> SHIFT, 0)
    const right = Math.min((x + reach) >> SHIFT, this.#columns - 1)
    const top = Math.max((y - reach) >> SHIFT, 0)
    const bottom = Math.min((y + reach) >> SHIFT, this.#rows - 1)
    if (left > right || top > bottom) return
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

  /** Visits each stretch of painted tiles in a row, in pixels. */
  eachRun(visit: (left: number, top: number, right: number, bottom: number) => void): void {
    const { left, top, right, bottom } = this.#bounds
    for (let row = top; row < bottom; row++) {
      const first = row * this.#columns
      for (let column = left; column < right; column++) {
        const start = column
        while (column < right && this.#painted[first + column]) column++
        if (column > start) visit(start << SHIFT, row << SHIFT, column << SHIFT, (row + 1) << SHIFT)
      }
    }
  }

  /** The box round all painted tiles, in pixels, if there are any. */
  get box(): Box | undefined {
    const { left, top, right, bottom } = this.#bounds
    if (right)
      return { left: left << SHIFT, top: top << SHIFT, right: right << SHIFT, bottom: bottom << SHIFT }
  }

  clear(): void {
    const bounds = this.#bounds
    this.#painted.fill(0, bounds.top * this.#columns, bounds.bottom * this.#columns)
    bounds.left = bounds.top = this.#painted.length
    bounds.right = bounds.bottom = 0
  }
}
