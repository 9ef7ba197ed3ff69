import { quote } from '../basics/messages'
import { native } from '../basics/native'
import { isText } from './rules'
import { parseList, squash } from './text'

const MOST_COLORS = 256
const BARE_HEX = /^([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i

function blankElement(): HTMLElement {
  return native(document).createElement('i')
}

function readColor(value: unknown): string {
  const color = isText(value) ? value.trim().replace(BARE_HEX, '#$1') : ''
  const { style } = blankElement()
  style.color = color
  if (!style.color) throw new Error(`${quote(value)} is no colour`)
  return color
}

export function readColors(value: unknown): string[] | undefined {
  const colors = isText(value) ? parseList(value) : [value].flat()
  return colors.length && colors.length <= MOST_COLORS ? colors.map(readColor) : undefined
}

export function readStrokeColor(value: unknown): string {
  return isText(value) && /^(auto|none)$/.test(squash(value)) ? squash(value) : readColor(value)
}

export function readElement(value: unknown): Element | undefined {
  // The body may not exist yet, and the root stands for the page just as well.
  const element = isText(value)
    ? native(document).querySelector(value.replace(/^\s*body\s*$/i, 'html'))
    : (value as Element | null)
  if (!element || native(element).nodeType !== 1) return
  const { body, documentElement } = native(native(element).ownerDocument)
  return element === body ? documentElement : element
}

export function readSelector(value: unknown): string | undefined {
  if (!isText(value)) return
  const selector = value.trim()
  try {
    if (selector) blankElement().matches(selector)
    return selector
  } catch {
    return undefined
  }
}

/** The outermost groups in parentheses. */
function conditionsOf(query: string): string[] {
  const conditions: string[] = []
  let depth = 0
  for (const character of query) {
    if (character === '(' && depth++ === 0) conditions.push('')
    if (depth > 0) conditions[conditions.length - 1] += character
    if (character === ')') depth--
  }
  return conditions.map((condition, index) =>
    index === conditions.length - 1 ? condition + ')'.repeat(Math.max(depth, 0)) : condition,
  )
}

export function readMedia(value: unknown): string | undefined {
  if (!isText(value)) return
  const query = value.trim().replace(/^@media\s*/i, '')
  // jsdom has no media queries to ask.
  if (!query || !globalThis.matchMedia?.('all').matches) return query
  // A browser turns bad grammar into `not all`. A condition that it does not know is neither true nor false.
  const isParsed = !matchMedia(query).media?.split(', ').includes('not all') || /^not all$/i.test(query)
  const isKnown = (condition: string): boolean => matchMedia(`${condition}, not all and ${condition}`).matches
  const hasOnlyKnownWords = /^(\W|\b(all|screen|print|only|not|and|or)\b)*$/i.test(query.replace(/\(.*/s, ''))
  return isParsed && hasOnlyKnownWords && conditionsOf(query).every(isKnown) ? query : undefined
}
