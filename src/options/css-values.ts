import { isText } from '../basics/checks'
import { quote } from '../basics/messages'
import { native } from '../basics/native'
import { canShow } from '../page/can-show'

export function readColor(color: unknown): string {
  const { style } = native(document).createElement('i')
  if (isText(color)) style.color = color
  // The parsers of test environments know the common names and hex, but few of the rest.
  const isBeyondParser =
    !canShow(window) &&
    /^[\w-]+\(.*\)$|color$|text$|^(canvas|highlight|rebeccapurple)$|^#([\da-f]{4}){1,2}$/is.test(`${color}`)
  if (!style.color && !isBeyondParser) throw new Error(`${quote(color)} is no colour`)
  return color as string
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

export function readMedia(value: string): string | undefined {
  const query = value.trim().replace(/^@media\s*/i, '')
  // jsdom has no media queries to ask, and happy-dom knows only some.
  if (!query || !canShow(window)) return query
  // A browser turns bad grammar into `not all`. A condition that it does not know is neither true nor false.
  const isParsed = !matchMedia(query).media?.split(', ').includes('not all') || /^not all$/i.test(query)
  const isKnown = (condition: string): boolean => matchMedia(`${condition}, not all and ${condition}`).matches
  const hasOnlyKnownWords = /^(\W|\b(all|screen|print|only|not|and|or)\b)*$/i.test(query.replace(/\(.*/s, ''))
  return isParsed && hasOnlyKnownWords && conditionsOf(query).every(isKnown) ? query : undefined
}
