// The checks of the kinds of option that only code can give.
import type { Action } from '../actions/action'
import type { Check } from '../basics/checks'
import { LONGEST_LIST } from '../particles/split-shape'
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

export const CODE_CHECKS = {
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
  signal: {
    accepts: 'an AbortSignal',
    read: (value) => (typeof (value as AbortSignal | null)?.aborted === 'boolean' ? value : undefined),
  },
} satisfies Partial<Record<Rule['kind'], Check>>
