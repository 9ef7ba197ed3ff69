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

const PIXELS_PER_UNIT: Record<string, number> = { px: 1, pt: 4 / 3, em: 16, rem: 16, '%': 0.16 }

/** Parts a CSS font such as `'bold 15px serif'` from its size in pixels. */
export function fontOf(value: unknown, usualSize: number, usualFont: string): { font: string; size: number } {
  const font = String(value || usualFont)
  const [, digits, unit = ''] = font.match(/([\d.]+)(px|pt|r?em|%)/i) ?? []
  const pixels = Number(digits) * PIXELS_PER_UNIT[unit.toLowerCase()]
  return { font, size: numberOf(pixels, usualSize, 0, LARGEST_SIZE) }
}
