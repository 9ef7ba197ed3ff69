import type { ConfettiFigure } from './orders'
import { measurePath } from './path-extent'
import { shapeFromPath } from './shapes'
import type { BitmapShape, PathShape, Shape } from './types'

const STAR = 'M0-8 2.35-3.24 7.61-2.47 3.8 1.24 4.7 6.47 0 4-4.7 6.47-3.8 1.24-7.61-2.47-2.35-3.24'
const NAMED_REACH = 8

/** Measuring a path makes the browser lay the page out, and a program may throw one in every frame. */
const known = new WeakMap<object, ConfettiFigure | undefined>()

/** A copy that can go to the worker, whatever kind of image it was, and that the page cannot close. */
function copyImage(image: ImageBitmap): ImageBitmap {
  const canvas = new OffscreenCanvas(image.width, image.height)
  canvas.getContext('2d')!.drawImage(image, 0, 0)
  // An image from another origin cannot be posted. This throws for it now, and not in the middle of a call.
  return structuredClone(canvas.transferToImageBitmap())
}

function ownFigure(shape: PathShape | BitmapShape): ConfettiFigure | undefined {
  const { path = '', bitmap } = shape as Partial<Omit<PathShape, 'type'> & Omit<BitmapShape, 'type'>>
  const given = shape.matrix ?? (shapeFromPath(path) as PathShape).matrix
  const matrix = new DOMMatrix(given as unknown as number[])
  const { a, b, c, d, e, f } = matrix
  const { x = 0, y = 0, width, height } = (bitmap ?? measurePath(path)) as DOMRect
  const center = matrix.transformPoint({ x: x + width / 2, y: y + height / 2 })
  const radius = (Math.hypot(a, b, c, d) * Math.hypot(width, height)) / 2
  if (!radius) return
  return {
    ...(bitmap ? { bitmap: copyImage(bitmap) } : { path: `${path}` }),
    matrix: [a, b, c, d, e, f],
    reach: Math.hypot(center.x, center.y) + radius,
  }
}

/** Gives nothing, or throws, for a shape that cannot be drawn. */
export function figureOf(shape: Shape): ConfettiFigure | undefined {
  if (typeof shape !== 'string') return known.get(shape) ?? known.set(shape, ownFigure(shape)).get(shape)
  const name = shape.trim().toLowerCase()
  if (name === 'star') return { path: STAR, reach: NAMED_REACH, staysFaceOn: true }
  // canvas-confetti draws a square for any name that it does not know.
  return { isCircle: name === 'circle', reach: NAMED_REACH }
}
