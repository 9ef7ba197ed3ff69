/** Takes the next point of a path, and the pixels of travel between particles. */
export type Trail = (x: number, y: number, spacing: number) => void

/** Bounds the work of one absurd jump. No screen is this many particles wide. */
const MOST_DROPS = 5000

/** One unbroken stroke of a pointer: calls `drop` at its first point, and at even distances from there on. */
export function createTrail(drop: (x: number, y: number) => void): Trail {
  let lastX = NaN
  let lastY = NaN
  /** Pixels of travel since the last drop. */
  let travel = 0
  return (x, y, spacing) => {
    const dx = x - lastX
    const dy = y - lastY
    const length = Math.hypot(dx, dy)
    lastX = x
    lastY = y
    if (!(length < Infinity)) return drop(x, y)
    travel = Math.min(travel, spacing) + Math.min(length, spacing * MOST_DROPS)
    while (length && travel >= spacing) {
      travel -= spacing
      drop(x - (dx * travel) / length, y - (dy * travel) / length)
    }
  }
}
