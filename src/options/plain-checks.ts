// The checks of numbers, words, colours and selectors, which every entry and script has.
import {
  choiceCheck,
  fits,
  numberCheck,
  selectorCheck,
  span,
  type Check,
  type Limits,
} from '../basics/checks'
import { LONGEST_LIST } from '../particles/split-shape'
import { readColor } from './read-color'
import type { Rule } from './table'

export const PLAIN_CHECKS = {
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
  selector: selectorCheck,
} satisfies Partial<Record<Rule['kind'], Check>>
