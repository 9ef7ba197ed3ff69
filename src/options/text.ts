/** No list of colours or numbers is longer. The limit keeps parsing quick. */
const LONGEST_TEXT = 5000

/** Spaces without width and marks of direction, which come along unseen when text is copied. */
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060]/g

const NUMBER = /([-+]?[\d.]*\d(?:e[-+]?\d+)?) ?((?!to)[a-z][a-z/]*2?)?/.source

function bounded(text: string): string {
  if (text.length > LONGEST_TEXT) throw new Error(`over ${LONGEST_TEXT} characters`)
  return text.replace(INVISIBLE, '').replace(/\s+/g, ' ').trim()
}

/** Text in lower case, with plain digits, dashes and spaces. */
export function plainText(text: string): string {
  return bounded(text)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\p{Pd}−]/gu, '-')
}

/** A name without letter case or separators, so that `Fairy-Dust` matches `fairyDust`. */
export function squash(name: string): string {
  return name
    .toLowerCase()
    .replace(INVISIBLE, '')
    .replace(/[\s_\p{Pd}]/gu, '')
}

/** Splits at commas, semicolons, spaces and the punctuation of JSON, but never inside parentheses. */
export function parseList(text: string): string[] {
  const items = ['']
  let depth = 0
  // Editors make a long dash of the two in `var(--brand)`.
  const plain = bounded(text)
    .replace(/ \(/g, '(')
    .replace(/\( ?[–—]/g, '(--')
  for (const character of plain) {
    if (character === '(') depth++
    if (character === ')') depth--
    if (!depth && /[ ,;"'`“”„‘’‚«»″′[\]，；、]/.test(character)) items.push('')
    else items[items.length - 1] += character
  }
  return items.filter(Boolean)
}

function inSeconds(amount: number, unit: string): number {
  return unit === 'ms' ? amount / 1000 : /^min(ute)?s?$/.test(unit) ? amount * 60 : NaN
}

/** Reads a number or a range, such as `1.5s` or `500–1500 ms`, in `unit`. Gives nothing for other text. */
export function parseNumbers(text: string, unit: string): number[] | undefined {
  const plain = plainText(text).replace(/°/g, 'deg')
  // Only the brackets of a JSON list tell a separating comma from a decimal or thousands one.
  if (/^[^[]*\d,\d/.test(plain)) throw new Error('the comma is ambiguous; write as in 1.5, 1500 or 1-5')
  if (/^-[\w.]+ -[\d.]/.test(plain)) throw new Error('the dash is ambiguous; write as in -9 to -5')
  const parts = plain
    .replace(/^\[ ?|,? ?\]$| ?;$/g, '')
    .replace(/\.{2,}/, '~')
    .match(`^${NUMBER}(?:(?: | ?(?:[-~,;]|to) ?)${NUMBER})?$`)
  if (!parts) return
  const [, min, minUnit, max, maxUnit] = parts
  const convert = (digits: string, typed: string = ''): number =>
    unit.startsWith(typed) ? +digits : unit === 'seconds' ? inSeconds(+digits, typed) : NaN
  return max ? [convert(min, minUnit ?? maxUnit), convert(max, maxUnit)] : [convert(min, minUnit)]
}
