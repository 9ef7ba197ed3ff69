import type { Point } from '../basics/point'

/** Lines of one layer in one frame. Those after it are not drawn. */
const MOST_LINES = 5000

export interface Line {
  x1: number
  y1: number
  x2: number
  y2: number
  opacity: number
  /** An index into the layer's colours. */
  color: number
}

/** The thin lines that behaviours draw for one frame. The records are reused from frame to frame. */
export class Lines {
  readonly all: Line[] = []
  /** How many of `all` are in use. */
  count = 0

  /** Adds one, unless the frame is full. */
  add(from: Readonly<Point>, to: Readonly<Point>, opacity: number, color: number): void {
    if (this.count >= MOST_LINES) return
    const line = (this.all[this.count++] ??= { x1: 0, y1: 0, x2: 0, y2: 0, opacity: 0, color: 0 })
    line.x1 = from.x
    line.y1 = from.y
    line.x2 = to.x
    line.y2 = to.y
    line.opacity = opacity
    line.color = color
  }
}
