import type { Point } from '../actions/index'
import { clamp } from '../basics/clamp'
import type { BehaviorContext } from '../simulation/behavior'

/** Straight legs of a path in one frame. A fast mouse reports more pieces, which are then joined. */
const MOST_LEGS = 16

/** Takes one leg of a path, and when the pointer was at its ends, in shares of the frame's time. */
export type LegVisitor = (from: Point, to: Point, start: number, end: number) => void

/** Goes along the way of every pointer since the last step. That of a resting one has no length. */
export function walkPath({ pointer, strokes }: BehaviorContext, visit: LegVisitor): void {
  if (pointer.active && !strokes.length) visit(pointer, pointer, 0, 1)
  let first = 0
  for (let index = 0; index < strokes.length; index++) {
    const { to, end } = strokes[index]
    const next = strokes[index + 1]?.from
    const goesOn = next && next.x === to.x && next.y === to.y
    if (goesOn && index + 1 - first < strokes.length / MOST_LEGS) continue
    visit(strokes[first].from, to, strokes[first].start, end)
    first = index + 1
  }
}

/** Whether the point (`x`, `y`) is within `reach` of the line from (0, 0) to (`toX`, `toY`). */
export function isNear(x: number, y: number, toX: number, toY: number, reach: number): boolean {
  const share = clamp((x * toX + y * toY) / (toX * toX + toY * toY || 1), 0, 1)
  return (x - toX * share) ** 2 + (y - toY * share) ** 2 < reach * reach
}
