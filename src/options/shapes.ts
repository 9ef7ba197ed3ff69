import { isText } from '../basics/checks'
import { quote } from '../basics/messages'
import type { Shape, TextShape } from '../particles/shape'
import { LONGEST_LIST, splitShape } from '../particles/split-shape'

type ShapeFields = Record<string, unknown>

function isPicture({ image, path, draw }: ShapeFields): boolean {
  if (image) return isText(image) || (image as ImageBitmap).width >= 0
  return path ? isText(path) : typeof draw === 'function'
}

function readText(shape: TextShape): Shape[] | undefined {
  const { font } = shape
  if (font !== undefined && !isText(font)) throw new Error(`font must be text, not ${quote(font)}`)
  const pieces = splitShape(shape) as TextShape[]
  if (!pieces.every(({ text }) => isText(text) && text)) return
  if (!pieces.some(({ text }) => (text as string).trim())) throw new Error('the text is blank')
  return pieces
}

/** The shapes that one entry stands for, or `undefined` if it is none. */
function readShape(shape: unknown): unknown {
  if (!shape || isText(shape)) return shape === 'circle' ? shape : undefined
  const fields = shape as ShapeFields
  const { x, y } = (fields.offset ?? { x: 0, y: 0 }) as ShapeFields
  if (!Number.isFinite(x) || !Number.isFinite(y)) throw new Error('offset must be { x, y } in numbers')
  if (fields.text) return readText(shape as TextShape)
  return isPicture(fields) ? shape : undefined
}

/** Gives a flat list, with one shape for each grapheme of a text. */
export function readShapes(value: unknown): Shape[] | undefined {
  const entries = [value].flat()
  const shapes = entries.length <= LONGEST_LIST ? entries.flatMap(readShape) : []
  return shapes.length && shapes.length <= LONGEST_LIST && shapes.every(Boolean)
    ? (shapes as Shape[])
    : undefined
}
