import { isText } from '../basics/checks'
import { clamp } from '../basics/clamp'
import { graphemes } from '../basics/graphemes'
import type { Shape, TextShape } from '../particles/shape'
import type { Rule } from './table'

/** Entries in a list of colours or shapes. */
export const LONGEST_LIST = 256
/** Characters of a text that are looked at: more than that many graphemes can hold. */
const LONGEST_TEXT = LONGEST_LIST * 20

/** Among letters a comma is part of the text; between emoji and symbols it only parts them. */
function withoutSeparators(text: string): string {
  return /\p{So}|\ufe0f/u.test(text) && !/\p{L}|\d(?!\ufe0f)/u.test(text)
    ? text.replace(/\s*[,;，；、]\s*/g, '')
    : text
}

/** One shape for each grapheme of a text, or each entry of a list of texts. */
export function splitShape(shape: Shape): Shape[] {
  const { text, font, offset } = shape as TextShape
  if (!text) return [shape]
  const pieces = isText(text) ? graphemes(withoutSeparators(text.slice(0, LONGEST_TEXT))) : [text].flat()
  return pieces.map((piece) => ({ text: piece, font: font?.trim() || undefined, ...(offset && { offset }) }))
}

/**
 * A value as the rest of the library takes it: a range as two numbers, and one of anything as a list. It checks nothing,
 * but holds numbers and lists to their limits, so that no value can make endless work.
 */
export function longForm(rule: Rule, value: unknown): unknown {
  const list = [value].flat().slice(0, LONGEST_LIST)
  switch (rule.kind) {
    case 'number':
    case 'range': {
      const [low, high = low] = list.map((item) => clamp(Number(item), rule.min, rule.max))
      return Number.isNaN(low + high) ? undefined : rule.kind === 'range' ? [low, high] : low
    }
    case 'shapes':
      return (list as Shape[]).flatMap(splitShape)
    case 'colors':
    case 'behaviors':
    case 'parts':
      return list
    default:
      return value
  }
}
