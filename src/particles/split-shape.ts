import { isText } from '../basics/checks'
import { graphemes } from '../basics/graphemes'
import type { Shape, TextShape } from './shape'

/** Entries in a list of colours or shapes. */
export const LONGEST_LIST = 256
/** Characters of a text that are looked at: more than that many graphemes can hold. */
const LONGEST_TEXT = LONGEST_LIST * 20

/** Shapes that `splitShape` has made, and so leaves whole. */
const split = new WeakSet<object>()

/** Among letters a comma is part of the text; between emoji and symbols it only parts them. */
function withoutSeparators(text: string): string {
  return /\p{So}|\ufe0f/u.test(text) && !/\p{L}|\d(?!\ufe0f)/u.test(text)
    ? text.replace(/\s*[,;，；、]\s*/g, '')
    : text
}

/** One shape for each grapheme of a text, or each entry of a list of texts. */
export function splitShape(shape: Shape): Shape[] {
  const { text, font, offset } = shape as TextShape
  if (!text || split.has(shape as TextShape)) return [shape]
  const pieces = isText(text) ? graphemes(withoutSeparators(text.slice(0, LONGEST_TEXT))) : [text].flat()
  return pieces.map((piece) => {
    const made = { text: piece, font: font?.trim() || undefined, ...(offset && { offset }) }
    split.add(made)
    return made
  })
}
