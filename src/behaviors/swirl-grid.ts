import type { Field } from './swirl-field'

/** Past this many, the vortices lie too far apart for one grid. */
const MOST_NODES = 100000

/**
 * How far a flow shifts each point in one step, for a crowd: worked out at those nodes of a grid that
 * have a particle beside them, and blended in between.
 */
export class ShiftGrid {
  /** The shift that `shiftAt` found, in pixels. */
  dx = 0.5
  dy = 0.5
  readonly #field: Field
  readonly #cellSize: number
  /** The shift across and down of each node, row by row; `NaN` until it is needed. */
  #shifts = new Float32Array(0)
  #columns = 0
  #rows = 0
  #seconds = 0.5

  constructor(field: Field, cellSize: number) {
    this.#field = field
    this.#cellSize = cellSize
  }

  /** Lays it over the field as that is now, for a step of so many seconds. Gives false if it cannot be used. */
  begin(seconds: number): boolean {
    const { left, top, right, bottom } = this.#field.bounds
    this.#columns = Math.ceil((right - left) / this.#cellSize) + 1
    this.#rows = Math.ceil((bottom - top) / this.#cellSize) + 1
    this.#seconds = seconds
    const nodes = this.#columns * this.#rows
    if (!(nodes <= MOST_NODES)) return false
    if (this.#shifts.length < 2 * nodes) this.#shifts = new Float32Array(4 * nodes)
    this.#shifts.fill(NaN, 0, 2 * nodes)
    return true
  }

  shiftAt(x: number, y: number): void {
    const { left, top } = this.#field.bounds
    const column = (x - left) / this.#cellSize
    const row = (y - top) / this.#cellSize
    this.dx = this.dy = 0
    if (!(column >= 0 && row >= 0 && column < this.#columns - 1 && row < this.#rows - 1)) return
    const shifts = this.#shifts
    const above = 2 * ((row | 0) * this.#columns + (column | 0))
    const below = above + 2 * this.#columns
    if (isNaN(shifts[above] + shifts[above + 2] + shifts[below] + shifts[below + 2]))
      this.#fill(column | 0, row | 0)
    const across = column - (column | 0)
    const down = row - (row | 0)
    const upperX = shifts[above] + (shifts[above + 2] - shifts[above]) * across
    const upperY = shifts[above + 1] + (shifts[above + 3] - shifts[above + 1]) * across
    const lowerX = shifts[below] + (shifts[below + 2] - shifts[below]) * across
    const lowerY = shifts[below + 1] + (shifts[below + 3] - shifts[below + 1]) * across
    this.dx = upperX + (lowerX - upperX) * down
    this.dy = upperY + (lowerY - upperY) * down
  }

  /** Works out those corners of a cell that are still missing. */
  #fill(firstColumn: number, firstRow: number): void {
    const field = this.#field
    const { left, top } = field.bounds
    for (let corner = 0; corner < 4; corner++) {
      const column = firstColumn + (corner & 1)
      const row = firstRow + (corner >> 1)
      const at = 2 * (row * this.#columns + column)
      if (!isNaN(this.#shifts[at])) continue
      field.shiftAt(left + column * this.#cellSize, top + row * this.#cellSize, this.#seconds)
      this.#shifts[at] = field.dx
      this.#shifts[at + 1] = field.dy
    }
  }
}
