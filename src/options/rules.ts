import type { Action } from '../actions/action'
import { parseNumbers, squash } from './text'

/** How one option is checked. Text is read as people type it, so attributes need no second parser. */
export interface Rule {
  /** Completes "must be …". */
  accepts: string
  /** Gives the value in its one checked form. Refuses it by giving `undefined`, or by throwing the reason. */
  read(value: unknown): unknown
  /** The default, in checked form. */
  fallback?: unknown
  /** A number that it refuses is a `RangeError`. */
  numeric?: boolean
}

interface Limits<Fallback> {
  min: number
  max: number
  unit?: string
  whole?: boolean
  fallback?: Fallback
}

export function isText(value: unknown): value is string {
  return typeof value === 'string'
}

export function isAction(value: unknown): value is Action<never> {
  return typeof (value as Action<never> | null)?.start === 'function'
}

/** The numbers in a value, or none if any breaks the limits. */
function readNumbers(value: unknown, { min, max, unit = '', whole }: Limits<unknown>): number[] {
  const items = isText(value) ? (parseNumbers(value, unit) ?? []) : ([value].flat() as number[])
  const fits = (item: number): boolean =>
    typeof item === 'number' && item >= min && item <= max && (!whole || Number.isInteger(item))
  return items.every(fits) ? items : []
}

function span({ min, max, unit = '' }: Limits<unknown>): string {
  return `from ${min} to ${max} ${unit}`.trim()
}

export function range(limits: Limits<readonly [number, number]>): Rule {
  return {
    accepts: `a number or [min, max] ${span(limits)}`,
    fallback: limits.fallback,
    numeric: true,
    read(value) {
      const numbers = readNumbers(value, limits)
      const [low, high = low] = numbers
      return numbers.length <= 2 && low <= high ? [low, high] : undefined
    },
  }
}

export function number(limits: Limits<number>): Rule {
  return {
    accepts: `a ${limits.whole ? 'whole ' : ''}number ${span(limits)}`,
    fallback: limits.fallback,
    numeric: true,
    read(value) {
      const numbers = readNumbers(value, limits)
      return numbers.length === 1 ? numbers[0] : undefined
    },
  }
}

/** What a value means among choices: a word without case or separators, or the boolean that it spells. */
function meaningOf(value: unknown): unknown {
  if (!isText(value)) return value
  const word = squash(value)
  if (/^(true|yes|on|1)$/.test(word)) return true
  if (/^(false|no|off|0)$/.test(word)) return false
  return word
}

/** One of some words or booleans; the first is the default. */
export function choice(...choices: readonly (string | boolean)[]): Rule {
  return {
    accepts: `one of ${choices.join(', ')}`,
    fallback: choices[0],
    read: (value) => choices.find((candidate) => meaningOf(candidate) === meaningOf(value)),
  }
}

export function orAction(rule: Rule): Rule {
  return {
    ...rule,
    accepts: `${rule.accepts}, or an action`,
    read: (value) => (isAction(value) ? value : rule.read(value)),
  }
}
