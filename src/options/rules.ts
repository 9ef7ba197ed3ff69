import type { Action } from '../actions/action'
import type { Shape } from '../particles/shape'
import { parseList, parseNumbers, squash } from './text'

/** How one option is checked. Text is read as people type it, so attributes need no second parser. */
export type Rule = readonly [
  /** Completes "must be …". */
  accepts: string,
  /** Gives the value in its one checked form. Refuses it by giving `undefined`, or by throwing the reason. */
  read: (value: unknown) => unknown,
  fallback?: unknown,
]

const LONGEST_LIST = 256

export function isText(value: unknown): value is string {
  return typeof value === 'string'
}

export function isAction(value: unknown): value is Action<never> {
  return typeof (value as Action<never> | null)?.start === 'function'
}

function listOf<T>(items: T[], accept: (item: T) => unknown): T[] | undefined {
  return items.length && items.length <= LONGEST_LIST && items.every(accept) ? items : undefined
}

function readNumbers(value: unknown, min: number, max: number, unit: string): number[] | undefined {
  const items = isText(value) ? (parseNumbers(value, unit) ?? []) : ([value].flat() as number[])
  return listOf(items, (item) => typeof item === 'number' && item >= min && item <= max)
}

export function range(fallback: readonly number[], min: number, max: number, unit: string): Rule {
  const read = (value: unknown): unknown => {
    const [low = NaN, high = low, extra] = readNumbers(value, min, max, unit) ?? []
    return low <= high && extra === undefined ? [low, high] : undefined
  }
  return [`a number or [min, max] from ${min} to ${max} ${unit}`, read, fallback]
}

export function number(
  fallback: number | undefined,
  min: number,
  max: number,
  unit: string = '',
  whole?: boolean,
): Rule {
  const read = (value: unknown): unknown => {
    const items = readNumbers(value, min, max, unit)
    return items?.length === 1 && !(whole && items[0] % 1) ? items[0] : undefined
  }
  return [`a ${whole ? 'whole ' : ''}number from ${min} to ${max} ${unit}`.trim(), read, fallback]
}

/** One of some words or booleans; the first is the default. */
export function choice(choices: readonly (string | boolean)[], orAction?: boolean): Rule {
  const read = (value: unknown): unknown => {
    if (orAction && isAction(value)) return value
    const word = isText(value) && squash(value)
    const meant = !word ? value : /^(true|yes|on|1)$/.test(word) || (!/^(false|no|off|0)$/.test(word) && word)
    return choices.find((candidate) => candidate === meant)
  }
  return [`one of ${choices.join(', ')}${orAction ? ', or an action' : ''}`, read, choices[0]]
}

export function readColors(value: unknown): string[] | undefined {
  return listOf(isText(value) ? parseList(value) : ([value].flat() as string[]), (color) => {
    const { style } = document.createElement('i')
    style.color = color
    return isText(color) && style.color
  })
}

export function readElement(value: unknown): Element | undefined {
  // The body may not exist yet, and the root stands for the page just as well.
  const element = isText(value)
    ? document.querySelector(value.replace(/^\s*body\s*$/i, 'html'))
    : (value as Element | null)
  if (element?.nodeType !== 1) return
  return element === element.ownerDocument.body ? element.ownerDocument.documentElement : element
}

export function readSelector(value: unknown): string | undefined {
  if (!isText(value)) return
  // Throws the browser's own account of a bad selector.
  if (value.trim()) document.createElement('i').matches(value)
  return value.trim()
}

function isPicture({ image, path, draw }: Record<string, unknown>): boolean {
  if (image) return isText(image) || (image as ImageBitmap).width >= 0
  return path ? isText(path) : typeof draw === 'function'
}

/** Gives one shape for each grapheme of a text. */
export function readShapes(value: unknown): Shape[] | undefined {
  const shapes = [value].flat().flatMap((shape): unknown => {
    if (isText(shape)) return squash(shape) === 'circle' && 'circle'
    const { text, font } = shape as Record<string, unknown>
    if (!text) return isPicture(shape as Record<string, unknown>) && shape
    if (!`${text}`.trim() || (font && !isText(font))) return
    const pieces = isText(text)
      ? Array.from(new Intl.Segmenter().segment(text.slice(0, LONGEST_LIST * 20)), ({ segment }) => segment)
      : [text].flat()
    return pieces.map((piece) => isText(piece) && piece && { text: piece, font })
  })
  return listOf(shapes as Shape[], Boolean)
}
