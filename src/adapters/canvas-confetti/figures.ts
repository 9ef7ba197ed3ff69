import { measurePath, shapeFromPath } from './shapes'
import type { BitmapShape, PathShape, Shape } from './types'
import { attempt } from './values'

/** A shape that is ready to be drawn around zero, at `scalar: 1`. */
export interface ConfettiFigure {
  draw(context: CanvasRenderingContext2D): void
  /** Pixels from zero to its farthest point, or more. */
  reach: number
  /** What its outline costs to draw, as a number of filled pixels. */
  cost: number
  /** A star is only known face on, so it turns without tumbling. */
  staysFaceOn?: boolean
}

const OUTLINES: Record<string, string> = {
  circle: 'M6 0A6 6 0 0 0-6 0A6 6 0 0 0 6 0',
  star: 'M0-8 2.2-3 7.6-2.5 3.5 1.1 4.7 6.5 0 3.7-4.7 6.5-3.5 1.1-7.6-2.5-2.2-3',
}
const OUTLINE_REACH = 8
const COST_PER_CHARACTER = 30

/** Measuring a path makes the browser lay the page out, and a program may throw one in every frame. */
const known = new WeakMap<object, ConfettiFigure | undefined>()

function ownFigure(shape: PathShape | BitmapShape): ConfettiFigure | undefined {
  const { path: data = '', bitmap } = shape as Partial<Omit<PathShape, 'type'> & Omit<BitmapShape, 'type'>>
  const given = shape.matrix ?? (shapeFromPath(data) as PathShape).matrix
  const matrix = new DOMMatrix(given as unknown as number[])
  const { a, b, c, d, e, f } = matrix
  const { x = 0, y = 0, width, height } = (bitmap ?? measurePath(data)) as DOMRect
  const center = matrix.transformPoint({ x: x + width / 2, y: y + height / 2 })
  const radius = (Math.hypot(a, b, c, d) * Math.hypot(width, height)) / 2
  const path = new Path2D(data)
  if (!radius) return
  return {
    reach: Math.hypot(center.x, center.y) + radius,
    cost: data.length * COST_PER_CHARACTER,
    draw(context) {
      context.transform(a, b, c, d, e, f)
      // The page may have closed its bitmap since.
      if (bitmap) attempt(() => context.drawImage(bitmap, 0, 0))
      else context.fill(path)
    },
  }
}

/** Gives nothing, or throws, for a shape that cannot be drawn. */
export function figureOf(shape: Shape): ConfettiFigure | undefined {
  if (typeof shape !== 'string') return known.get(shape) ?? known.set(shape, ownFigure(shape)).get(shape)
  const name = shape.trim().toLowerCase()
  const path = OUTLINES[name] && new Path2D(OUTLINES[name])
  return {
    // canvas-confetti draws a square for any name that it does not know.
    draw: (context) => (path ? context.fill(path) : context.fillRect(-5, -5, 10, 10)),
    reach: OUTLINE_REACH,
    cost: 0,
    staysFaceOn: name === 'star',
  }
}
