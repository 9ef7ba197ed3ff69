import { isText } from '../basics/checks'
import type { DateSpan } from '../basics/date-span'
import { quote } from '../basics/messages'
import { plainText } from './text'

const MONTHS = 'january february march april may june july august september october november december'
/** It has every day that any year has. */
const LEAP_YEAR = 2000
const LAST_DAY = 31

/** One end of a span. A month alone has no day, and a yearly date no year. */
interface Day {
  year?: number
  month: number
  day?: number
}

function monthNamed(word: string): number {
  return MONTHS.split(' ').findIndex((month) => word.length > 2 && month.startsWith(word)) + 1
}

function parseDay(text: string): Day | undefined {
  const numeric = text.match(/^(?:(\d{4})[-/.])?(\d\d?)([-/.])(\d\d?)(?:\.?[ /.](\d{4})|\.)?$/)
  if (numeric) {
    const [, yearFirst, first, mark, second, yearLast] = numeric
    const isOpen = mark !== '-' && !yearFirst
    if (isOpen && +first !== +second && +first < 13 && +second < 13)
      throw new Error(`${quote(text)} is ambiguous; name the month`)
    const [month, day] = isOpen && +first > 12 ? [second, first] : [first, second]
    return { year: +(yearFirst ?? yearLast) || undefined, month: +month, day: +day }
  }
  const named = text.match(/^(?:(\d\d?)[ .-]*)?([a-z]+)(?:[ .-]*(\d\d?))?\.?(?:[ -](\d{4}))?$/)
  if (!named || (named[1] && named[3]) || !monthNamed(named[2])) return
  const day = named[1] ?? named[3]
  return { year: +named[4] || undefined, month: monthNamed(named[2]), day: day ? +day : undefined }
}

/** A day as the digits yyyymmdd, or mmdd if it comes every year. */
function digitsOf({ year, month, day }: Day, usualDay: number): number {
  const exists = new Date(year ?? LEAP_YEAR, month - 1, day ?? 1).getMonth() === month - 1
  if (!exists) throw new Error(`month ${month} has no day ${day}; numbers go month first`)
  return (year ?? 0) * 1e4 + month * 100 + (day ?? usualDay)
}

function spanOf(first: Day, last: Day, isInOneMonth?: boolean): DateSpan {
  const wraps = Number(
    digitsOf({ ...first, year: undefined }, 1) > digitsOf({ ...last, year: undefined }, LAST_DAY),
  )
  // A year that is named once holds for both ends.
  const from = digitsOf({ ...first, year: first.year ?? (last.year && last.year - wraps) }, 1)
  const to = digitsOf({ ...last, year: last.year ?? (first.year && first.year + wraps) }, LAST_DAY)
  if (from > to && (to > 1e4 || isInOneMonth)) throw new Error('it ends before it begins')
  return [from, to]
}

function parseSpan(given: string): DateSpan {
  // A month that is named once holds for both ends too.
  const text = given
    .replace(/^([a-z]+)[ .]*(\d\d?)[-~](\d\d?)( \d{4})?$/, '$1 $2~$1 $3$4')
    .replace(/^(\d\d?)\.?[-~](\d\d?)[ .]*([a-z]+)/, '$1 $3~$2 $3')
  const single = parseDay(text)
  if (single) return spanOf(single, single)
  for (const { index } of text.matchAll(/[-~]/g)) {
    const [first, last] = [text.slice(0, index), text.slice(index + 1)].map(parseDay)
    if (first && last) return spanOf(first, last, text !== given)
  }
  throw new Error(`${quote(given)} is no day`)
}

/** A bare day in a list has the month of its neighbours, as in `Dec 24, 25` or `24 & 31 Dec`. */
function withMonth(items: string[], index: number): string {
  if (!/^\d\d?$/.test(items[index])) return items[index]
  const month =
    `${items.slice(0, index)}`.match(/([a-z]+)[ .]*[\d,]+$/) ??
    `${items.slice(index)}`.match(/^[\d,]+[ .]*([a-z]+)/)
  return `${items[index]} ${month?.[1] ?? ''}`.trim()
}

/** Reads days and spans of days, as people write them in English or in numbers. */
export function readDates(value: unknown): DateSpan[] | undefined {
  const texts = [value].flat()
  if (!texts.every(isText)) return
  const items = plainText(texts.join(';'))
    .replace(/between (.*?)\band\b/g, '$1~')
    .replace(/(\d)(st|nd|rd|th)\b| of\b|\b(from|the) /g, '$1')
    .replace(/ ?(\b(to|until|till|through|thru)\b|\.\.+|~) ?| -+ /g, '~')
    .replace(/ ?- ?/g, '-')
    .replace(/([a-z\d]), ?(\d{4})(?![-/.]\d)/g, '$1 $2')
    .split(/[,;&"'“”‘’[\]、]|\band\b/)
    .map((item) => item.trim())
    .filter(Boolean)
  return items.map((_, index) => parseSpan(withMonth(items, index)))
}
