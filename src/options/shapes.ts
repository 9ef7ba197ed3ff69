import { graphemes } from '../basics/graphemes'
import { quote } from '../basics/messages'
import type { Shape } from '../particles/shape'
import { isText } from './rules'
import { squash } from './text'

const MOST_SHAPES = 256
/** Characters of a text that are looked at: more than that many graphemes can hold. */
const LONGEST_TEXT = MOST_SHAPES * 20

type Fields = Record<string, unknown>

function isPicture({ image, path, draw }: Fields): boolean {
  if (image) return isText(image) || (image as ImageBitmap).width >= 0
  return path ? isText(path) : typeof draw === 'function'
}

function readText({ text, font, offset }: Fields): unknown[] | undefined {
  if (font !== undefined && !isText(font)) throw new Error(`font must be text, not ${quote(font)}`)
  const pieces = isText(text) ? graphemes(text.slice(0, LONGEST_TEXT)) : [text].flat()
  if (!pieces.every((piece) => isText(piece) && piece)) return
  if (!pieces.join('').trim()) throw new Error('the text is blank')
  return pieces.map((piece) => ({
    text: piece,
    font: font?.trim() || undefined,
    ...(!!offset && { offset }),
  }))
}

/** The shapes that one entry stands for, or `undefined` if it is none. */
function readShape(shape: unknown): unknown {
  if (isText(shape)) return squash(shape) === 'circle' ? 'circle' : undefined
  if (!shape) return
  const fields = shape as Fields
  const { x, y } = (fields.offset ?? { x: 0, y: 0 }) as Fields
  if (!Number.isFinite(x) || !Number.isFinite(y)) throw new Error('offset must be { x, y } in numbers')
  if (fields.text) return readText(fields)
  return isPicture(fields) ? shape : undefined
}

/** Gives a flat list, with one shape for each grapheme of a text. */
export function readShapes(value: unknown): Shape[] | undefined {
  const entries = [value].flat()
  const shapes = entries.length <= MOST_SHAPES ? entries.flatMap(readShape) : []
  return shapes.length && shapes.length <= MOST_SHAPES && shapes.every(Boolean)
    ? (shapes as Shape[])
    : undefined
}
