import { follow, Scheduler, type Bounds, type Point } from '../actions/index'
import { listOf } from '../basics/list-of'

export interface Chain {
  points: Point[]
  move(dt: number): void
}

/** Points that each follow the one before, `lag` seconds behind. The first follows `head`, inside `bounds`. */
export function createChain(
  head: Readonly<Point>,
  length: number,
  lag: number,
  bounds?: () => Bounds,
): Chain {
  const scheduler = new Scheduler()
  const points = listOf(length, () => ({ x: head.x, y: head.y }))
  points.forEach((point, index) =>
    scheduler.run(point, index ? follow(points[index - 1], { lag }) : follow(head, { lag, bounds })),
  )
  return { points, move: (dt) => scheduler.update(dt) }
}

export function place(node: Point, { x, y }: Point, dx: number = 0, dy: number = 0): void {
  node.x = x + dx
  node.y = y + dy
}
