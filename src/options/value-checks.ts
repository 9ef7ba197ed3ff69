// The checks of each kind of option, for values. Text has become a value by now; see from-text.ts.
import type { Action } from '../actions/action'
import { choiceCheck, fits, isText, numberCheck, span, type Check, type Limits } from '../basics/checks'
import { selectorCheck } from '../basics/settings'
import { LONGEST_LIST } from '../particles/split-shape'
import { readColor, readElement, readMedia } from './css-values'
import { readDates } from './dates'
import { readShapes } from './shapes'
import type { Rule } from './table'

const MOST_BEHAVIORS = 32

export function isAction(value: unknown): value is Action<never> {
  return typeof (value as Action<never> | null)?.start === 'function'
}

function listCheck(accepts: string, most: number, type: string): Check {
  return {
    accepts,
    read(value) {
      const list = [value].flat()
      return list.length <= most && list.every((entry) => entry && typeof entry === type) ? list : undefined
    },
  }
}

export const VALUE_CHECKS: Record<Rule['kind'], Check> = {
  number: numberCheck,
  range: {
    accepts: (rule: Limits) => `a number or [min, max] ${span(rule)}`,
    read(value, rule: Limits) {
      const numbers = [value].flat()
      const [low, high = low] = numbers
      return numbers.length <= 2 && fits(low, rule) && fits(high, rule) && low <= high
        ? [low, high]
        : undefined
    },
    isOutOfRange: numberCheck.isOutOfRange,
  },
  choice: choiceCheck,
  colors: {
    accepts: '1 to 256 CSS colours, such as hotpink or #ff69b4',
    read(value) {
      const colors = [value].flat()
      return colors.length && colors.length <= LONGEST_LIST ? colors.map(readColor) : undefined
    },
  },
  outline: {
    accepts: 'a CSS colour, auto or none',
    read: (value) => (value === 'auto' || value === 'none' ? value : readColor(value)),
  },
  shapes: {
    accepts:
      '1 to 256 of circle, { text }, { image }, { path } or { draw } (on a tag: data-text, data-image or data-path)',
    read: readShapes,
  },
  life: {
    accepts: 'a finite action',
    read: (value) => (isAction(value) && value.duration < Infinity ? value : undefined),
  },
  behaviors: listCheck('a function, or a list of up to 32', MOST_BEHAVIORS, 'function'),
  parts: listCheck('a list of parts from bubble-effect/mini', LONGEST_LIST, 'object'),
  element: { accepts: 'an element, or a selector that matches one', read: readElement },
  selector: selectorCheck,
  media: {
    accepts: 'a media query that this browser knows, such as (pointer: fine)',
    read: (value) => (isText(value) ? readMedia(value) : undefined),
  },
  dates: {
    accepts: "days such as '12-01 to 01-06', '1 Dec - 6 Jan', 'Feb 14' or '2027-01-01'",
    read: readDates,
  },
  signal: {
    accepts: 'an AbortSignal',
    read: (value) => (typeof (value as AbortSignal | null)?.aborted === 'boolean' ? value : undefined),
  },
}
