// The checks of the kinds of option that an attribute can give. Its text has become a value by now; see from-text.ts.
import { isText, type Check } from '../basics/checks'
import { readDates } from './dates'
import { PLAIN_CHECKS } from './plain-checks'
import { readMedia } from './read-media'
import type { Rule } from './table'

export const TEXT_CHECKS = {
  ...PLAIN_CHECKS,
  media: {
    accepts: 'a media query that this browser knows, such as (pointer: fine)',
    read: (value) => (isText(value) ? readMedia(value) : undefined),
  },
  dates: {
    accepts: "days such as '12-01 to 01-06', '1 Dec - 6 Jan', 'Feb 14' or '2027-01-01'",
    read: readDates,
  },
} satisfies Partial<Record<Rule['kind'], Check>>
