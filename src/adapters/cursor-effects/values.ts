// cursor-effects checks nothing, so a page may pass anything. These readers never throw: they fall back, or hold to a limit.
import { clamp } from '../../basics/clamp'
import { graphemes } from '../../basics/graphemes'
import { checkOption } from '../../options/check'

/** cursor-effects counts time in frames of a 60 Hz screen. */
export const FRAMES_PER_SECOND = 60
/** The core's limits: entries in a list of colours or shapes, and pixels of `size`. */
const LONGEST_LIST = 256
export const LARGEST_SIZE = 512

/** A number, or its digits. As in cursor-effects, 0 means the default. */
export function numberOf(value: unknown, fallback: number, min: number, max: number): number {
  return clamp(parseFloat(String(value)) || fallback, min, max)
}

export function zIndexOf(value: unknown): number | undefined {
  const level = Math.round(parseFloat(String(value)))
  return Number.isNaN(level) ? undefined : clamp(level, -(2 ** 31), 2 ** 31 - 1)
}

function isChannels(value: unknown): value is number[] {
  return Array.isArray(value) && value.length >= 3 && value.every((entry) => typeof entry === 'number')
}

/** The valid CSS colours in a value. */
function colorsIn(value: unknown): string[] {
  if (Array.isArray(value) && !isChannels(value)) return value.slice(0, LONGEST_LIST).flatMap(colorsIn)
  try {
    return checkOption('colors', isChannels(value) ? `rgb(${value})` : String(value)) as string[]
  } catch {
    return []
  }
}

export function colorOf(value: unknown, fallback: string): string {
  return colorsIn(value)[0] ?? fallback
}

export function colorsOf(value: unknown, fallback: string[]): string[] {
  const colors = colorsIn(value)
  return colors.length ? colors.slice(0, LONGEST_LIST) : fallback
}

/** The entries of a list, or the graphemes of a string, that can be seen. */
export function textsOf(value: unknown, fallback: string[]): string[] {
  const entries = typeof value === 'string' ? graphemes(value) : [value].flat(2)
  const texts = entries.map((entry) => String(entry ?? '')).filter((text) => text.trim())
  return texts.length ? texts.slice(0, LONGEST_LIST) : fallback
}

// prettier-ignore
const PIXELS_PER_UNIT: Record<string, number> = {
  px: 1, pt: 4 / 3, pc: 16, in: 96, cm: 96 / 2.54, mm: 96 / 25.4, em: 16, rem: 16, '%': 0.16,
}
// prettier-ignore
const PIXELS_OF_WORD: Record<string, number> = {
  'xx-small': 9, 'x-small': 10, small: 13, medium: 16, large: 18, 'x-large': 24, 'xx-large': 32, 'xxx-large': 48,
}

/** Parts a CSS font such as `'bold 15px serif'` from its size in pixels. */
export function fontOf(value: unknown, usualSize: number, usualFont: string): { font: string; size: number } {
  const given = String(value || usualFont)
  const sizeIn = (font: string): number => {
    const [, digits, unit = ''] = font.match(/([\d.]+)(px|p[tc]|in|[cm]m|r?em|%)/i) ?? []
    return Number(digits) * PIXELS_PER_UNIT[unit.toLowerCase()]
  }
  // A size in words comes before the family, and in place of one in digits.
  const inDigits = (word: string): string => `${PIXELS_OF_WORD[word.toLowerCase()]}px`
  const font = sizeIn(given)
    ? given
    : given.replace(/\b(medium|(x{1,3}-)?large|(x{1,2}-)?small)(?=[ /])/i, inDigits)
  return { font, size: numberOf(sizeIn(font), usualSize, 0, LARGEST_SIZE) }
}
