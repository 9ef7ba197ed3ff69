import type { Point } from '../basics/point'
import type { Stroke } from './frame'

/** The virtual pointer: a point that anyone may move, and whose path is taken once a frame. */
export interface Emitter {
  point: Point
  /** Whether it has been moved since its path was last taken. */
  hasMoved(): boolean
  /** Its path in the last `seconds`, if it has moved. */
  takeStroke(seconds: number): Stroke | undefined
  /** Makes its next point the start of a new path. */
  breakPath(): void
  /** Breaks its path, and forgets any move that has not been taken. */
  reset(): void
}

export function createEmitter(onMove: () => void): Emitter {
  const position = { x: 0, y: 0 }
  let last: Point | undefined
  let moved = false

  const move = (axis: keyof Point, value: number): void => {
    position[axis] = value
    moved = true
    onMove()
  }

  return {
    point: {
      get x(): number {
        return position.x
      },
      set x(value: number) {
        move('x', value)
      },
      get y(): number {
        return position.y
      },
      set y(value: number) {
        move('y', value)
      },
    },
    hasMoved: () => moved,
    takeStroke(seconds) {
      if (!moved) return
      const to = { ...position }
      const first = !last
      const from = last ?? to
      moved = false
      last = Number.isFinite(to.x + to.y) ? to : undefined
      if (!last) return
      const perSecond = seconds ? 1 / seconds : 0
      const velocity = { vx: (to.x - from.x) * perSecond, vy: (to.y - from.y) * perSecond }
      return { id: 'emitter', from, to, first, start: first ? 1 : 0, end: 1, ...velocity }
    },
    breakPath() {
      last = undefined
    },
    reset() {
      last = undefined
      moved = false
    },
  }
}
