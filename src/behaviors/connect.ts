import type { Point } from '../actions/index'
import { clamp } from '../basics/clamp'
import type { Particle } from '../particles/particle'
import { lines } from '../parts/lines'
import { defineBehavior } from './define'

export interface ConnectSettings {
  /** Pixels at which a line has faded out. Default 120. */
  distance?: number
}

/** Cells along a side of the grid, a power of two. Each is `distance` wide, and the grid repeats. */
const SIDE = 128
/** Particles of one cell that a neighbour looks at. This keeps a heap in one place linear too. */
const MOST_PER_CELL = 12
/** Lines in a frame, and those of them that may go to the pointer. */
const MOST_LINES = 3000
const MOST_TO_POINTER = 100
/** Pairs that are measured in a frame, however many particles there are and however they lie. */
const MOST_PAIRS = 100000
/** Pixels from the edge of the area in which lines fade, or they would blink as a particle comes or goes. */
const EDGE_FADE = 16

function cellAt(column: number, row: number): number {
  return (column & (SIDE - 1)) + (row & (SIDE - 1)) * SIDE
}

/** Draws lines between neighbours and to the pointer, fading with distance. */
export const connect = /* @__PURE__ */ defineBehavior<ConnectSettings>(
  'connect',
  { distance: { kind: 'number', min: 1, max: 10000, unit: 'px' } },
  { distance: 120 },
  ({ distance }, { pool, area, pointer, line }) => {
    // Each cell is a chain of indexes into the pool: its latest, and for each particle the one before.
    const latest = new Int32Array(SIDE * SIDE)
    const earlier: number[] = []
    let drawn = 0
    let pairs = 0

    function presence({ x, y, opacity }: Particle): number {
      const inset = Math.min(x - area.left, y - area.top, area.right - x, area.bottom - y)
      return opacity * clamp(inset / EDGE_FADE, 0, 1)
    }

    function join(particle: Particle, other: Readonly<Point>): void {
      pairs++
      const squared = (particle.x - other.x) ** 2 + (particle.y - other.y) ** 2
      if (!(squared < distance * distance)) return
      const opacity = Math.min(presence(particle), other === pointer ? 1 : presence(other as Particle))
      if (!(opacity > 0)) return
      drawn++
      line(particle, other, (1 - squared / (distance * distance)) * opacity, particle.color)
    }

    return () => {
      drawn = 0
      for (let index = 0; pointer.active && index < pool.count && drawn < MOST_TO_POINTER; index++) {
        join(pool.at(index), pointer)
      }
      latest.fill(-1)
      pairs = 0
      // Each meets only those that are in the grid before it, so every pair is seen once.
      for (let index = 0; index < pool.count && drawn < MOST_LINES && pairs < MOST_PAIRS; index++) {
        const particle = pool.at(index)
        const column = Math.floor(particle.x / distance)
        const row = Math.floor(particle.y / distance)
        for (let near = 0; near < 9; near++) {
          let other = latest[cellAt(column - 1 + (near % 3), row - 1 + Math.floor(near / 3))]
          for (let seen = 0; other >= 0 && seen < MOST_PER_CELL; seen++, other = earlier[other]) {
            join(particle, pool.at(other))
          }
        }
        earlier[index] = latest[cellAt(column, row)]
        latest[cellAt(column, row)] = index
      }
      return false
    }
  },
  lines,
)
