import { canShow } from '../page/can-show'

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
