/** Cells along a side of the grid, which wraps round and so covers any area. A power of two. */
const SIDE = 64
const PER_CELL = 16
/** Numbers kept of a vortex: x, y, 1 / reach², and spin. */
const FIELDS = 4

/** The flow of some vortices at one moment, binned so that a point meets only those near it. */
export class FlowField {
  /** The velocity that `sample` found, in pixels a second. */
  vx = 0.5
  vy = 0.5
  /** How that changes, in a second, for a point that it carries along. */
  ax = 0.5
  ay = 0.5
  /** The shift that `shiftAt` found, in pixels. */
  dx = 0.5
  dy = 0.5
  /** Whether a step turns too far to be taken for a parabola. */
  isWide = false
  readonly #cellsPerPixel: number
  readonly #vortices: Float64Array
  readonly #counts = new Uint8Array(SIDE * SIDE)
  readonly #members = new Uint8Array(SIDE * SIDE * PER_CELL)
  #added = 0

  /** It holds `capacity` vortices, 256 at most. */
  constructor(cellSize: number, capacity: number) {
    this.#cellsPerPixel = 1 / cellSize
    this.#vortices = new Float64Array(capacity * FIELDS)
  }

  clear(): void {
    this.#counts.fill(0)
    this.#added = 0
  }

  /** `spin` is radians a second at its centre. In a full cell, those added first are the ones that act. */
  add(x: number, y: number, reach: number, spin: number): void {
    const vortex = this.#added++
    this.#vortices[vortex * FIELDS] = x
    this.#vortices[vortex * FIELDS + 1] = y
    this.#vortices[vortex * FIELDS + 2] = 1 / (reach * reach)
    this.#vortices[vortex * FIELDS + 3] = spin
    const step = 1 / this.#cellsPerPixel
    const span = Math.ceil(reach / step)
    for (let row = -span; row <= span; row++) {
      for (let column = -span; column <= span; column++) {
        const gapX = Math.max(Math.abs(column) - 1, 0) * step
        const gapY = Math.max(Math.abs(row) - 1, 0) * step
        const cell = this.#cellAt(x, y, column, row)
        if (gapX * gapX + gapY * gapY < reach * reach && this.#counts[cell] < PER_CELL)
          this.#members[cell * PER_CELL + this.#counts[cell]++] = vortex
      }
    }
  }

  /** Sets `vx`, `vy`, `ax` and `ay` to the flow at a point. */
  sample(x: number, y: number): void {
    const vortices = this.#vortices
    const members = this.#members
    const cell = this.#cellAt(x, y, 0, 0)
    let vx = 0
    let vy = 0
    // The slopes of `vx` across and down, and of `vy` across. That of `vy` down is minus the first.
    let xx = 0
    let xy = 0
    let yx = 0
    for (let slot = cell * PER_CELL, end = slot + this.#counts[cell]; slot < end; slot++) {
      const at = members[slot] * FIELDS
      const dx = x - vortices[at]
      const dy = y - vortices[at + 1]
      const depth = 1 - (dx * dx + dy * dy) * vortices[at + 2]
      if (depth <= 0) continue
      const cubed = depth * depth * depth * vortices[at + 3]
      const spin = cubed * depth
      const falloff = 8 * cubed * vortices[at + 2]
      xx += dx * dy * falloff
      xy += dy * dy * falloff - spin
      yx += spin - dx * dx * falloff
      vx -= dy * spin
      vy += dx * spin
    }
    this.vx = vx
    this.vy = vy
    this.ax = xx * vx + xy * vy
    this.ay = yx * vx - xx * vy
  }

  /** Sets `dx` and `dy` to how far the flow carries a point in so many seconds, along its curve. */
  shiftAt(x: number, y: number, seconds: number): void {
    this.sample(x, y)
    const { vx, vy, ax, ay } = this
    // The square of the angle that the way turns through. The next terms of a circle's series go by it.
    const turn = this.isWide
      ? Math.min(((ax * ax + ay * ay) * seconds * seconds) / (vx * vx + vy * vy) || 0, 4)
      : 0
    const ahead = 1 - turn / 6
    const aside = (seconds * (1 - turn / 12)) / 2
    this.dx = (vx * ahead + ax * aside) * seconds
    this.dy = (vy * ahead + ay * aside) * seconds
  }

  /** The cell that lies `column` and `row` cells on from that of a point. */
  #cellAt(x: number, y: number, column: number, row: number): number {
    const across = (Math.floor(x * this.#cellsPerPixel) + column) & (SIDE - 1)
    const down = (Math.floor(y * this.#cellsPerPixel) + row) & (SIDE - 1)
    return down * SIDE + across
  }
}
