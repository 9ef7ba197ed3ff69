import type { BehaviorContext } from '../simulation/behavior'
import type { FlowField } from './swirl-field'

/** Particles past which a grid is clearly cheaper than a sample for each. */
const CROWD = 16000
/** Nodes of the grid: to the radius of a vortex, beyond each side of the area, and in all. */
const NODES_PER_RADIUS = 3
const MARGIN = 16
const MOST_NODES = 100000

/**
 * Carries the particles for `span` seconds, in a step that ended `since` seconds ago. For a crowd, the flow is worked
 * out only at the nodes of a grid that have a particle beside them, and each particle takes a blend of its four.
 */
export function carry(
  { pool, area }: BehaviorContext,
  field: FlowField,
  size: number,
  span: number,
  since: number,
): void {
  const { count } = pool
  const cell = size / NODES_PER_RADIUS
  const left = area.left - MARGIN * cell
  const top = area.top - MARGIN * cell
  const columns = Math.ceil((area.right - left) / cell) + MARGIN
  const rows =
    count > CROWD ? Math.floor(Math.min((area.bottom - top) / cell + MARGIN, MOST_NODES / columns)) : 0
  /** Across and down for each node, row by row. */
  const shifts = new Float32Array(2 * columns * rows).fill(NaN)

  for (let index = 0; index < count; index++) {
    const particle = pool.at(index)
    const { x, y, age } = particle
    const across = (x - left) / cell
    const down = (y - top) / cell
    if (age - since < span || !(across >= 0 && down >= 0 && across < columns - 1 && down < rows - 1)) {
      if (age <= since) continue
      // One that was born during the step is carried only from then on.
      field.shiftAt(x, y, Math.min(span, age - since))
      particle.x += field.dx
      particle.y += field.dy
      continue
    }
    let dx = 0
    let dy = 0
    for (let corner = 0; corner < 4; corner++) {
      const column = (across | 0) + (corner & 1)
      const row = (down | 0) + (corner >> 1)
      const at = 2 * (row * columns + column)
      if (Number.isNaN(shifts[at])) {
        field.shiftAt(left + column * cell, top + row * cell, span)
        shifts[at] = field.dx
        shifts[at + 1] = field.dy
      }
      const weight = (1 - Math.abs(across - column)) * (1 - Math.abs(down - row))
      dx += shifts[at] * weight
      dy += shifts[at + 1] * weight
    }
    particle.x += dx
    particle.y += dy
  }
}
