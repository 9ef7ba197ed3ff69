import { applyCheck } from '../../basics/checks'
import { parseQuotedList } from '../../options/quoted-list'
import { readShapes } from '../../options/shapes'
import type { Field } from './fields'

/** A shape that text can describe. */
export type WrittenShape = { text: string | string[]; font?: string } | { image: string } | { path: string }

/** A URL may hold commas and spaces, so only those after a file's extension or query divide a list. */
function splitUrls(text: string): string[] {
  return text.replace(/(\.(?:png|jpe?g|gif|svg|webp|avif)(?:\?[^\s,;]*)?)[\s,;]+/gi, '$1\0').split('\0')
}

/** People copy an image's address out of a style sheet. */
function withoutUrl(image: string): string {
  return image.replace(/^url\(\s*["']?(.*?)["']?\s*\);?$/i, '$1')
}

function shapesOf(name: string, text: string): WrittenShape[] {
  if (name === 'path') return [{ path: text }]
  const list = parseQuotedList(text)
  if (name === 'text') return [{ text: list ?? text }]
  return (list ?? splitUrls(text)).filter(Boolean).map((image) => ({ image: withoutUrl(image) }))
}

/** The shapes of a `text`, `image` or `path` field. Throws an error that names the field. */
export function readShapeField(name: string, { label, text }: Field): WrittenShape[] {
  let shapes: WrittenShape[]
  try {
    shapes = shapesOf(name, text)
  } catch (error) {
    throw new TypeError(`bubble-effect: ${label} must be ${(error as Error).message}`, { cause: error })
  }
  applyCheck({ accepts: '1 to 256 shapes', read: readShapes }, {}, shapes, label)
  return shapes
}
