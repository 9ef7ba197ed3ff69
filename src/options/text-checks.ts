// The checks of the kinds of option that an attribute can give. Its text has become a value by now; see from-text.ts.
import { choiceCheck, fits, isText, numberCheck, span, type Check, type Limits } from '../basics/checks'
import { selectorCheck } from '../basics/settings'
import { LONGEST_LIST } from '../particles/split-shape'
import { readDates } from './dates'
import { readColor } from './read-color'
import { readMedia } from './read-media'
import type { Rule } from './table'

export const TEXT_CHECKS = {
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
  media: {
    accepts: 'a media query that this browser knows, such as (pointer: fine)',
    read: (value) => (isText(value) ? readMedia(value) : undefined),
  },
  dates: {
    accepts: "days such as '12-01 to 01-06', '1 Dec - 6 Jan', 'Feb 14' or '2027-01-01'",
    read: readDates,
  },
} satisfies Partial<Record<Rule['kind'], Check>>
