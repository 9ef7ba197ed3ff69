import { boundsOfPath } from './path-bounds'

/** A shape as a path about (0, 0), with its longer side 1 long. */
export interface Outline {
  path: Path2D
  /** As a sprite's: how far it can reach at any angle, per pixel of the particle's size. */
  reach: number
}

/** Characters of path data. A longer path is cheaper as a sprite. */
const LONGEST_PATH = 400

export function circleOutline(): Outline {
  const path = new Path2D()
  path.arc(0, 0, 0.5, 0, 2 * Math.PI)
  return { path, reach: 0.5 }
}

/** Nothing for a path that is too intricate. `scratch` is a rendered element to measure it in. */
export function pathOutline(data: string, scratch: Element): Outline | undefined {
  if (data.length > LONGEST_PATH) return
  const { x, y, width, height } = boundsOfPath(data, scratch)
  const fit = 1 / Math.max(width, height)
  const path = new Path2D()
  path.addPath(new Path2D(data), { a: fit, d: fit, e: -(x + width / 2) * fit, f: -(y + height / 2) * fit })
  return { path, reach: (Math.hypot(width, height) / 2) * fit }
}
