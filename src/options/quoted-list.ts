import { quote } from '../basics/messages'

/** Each kind of quote: straight ones close themselves, and editors mix up the curled ones. */
const QUOTES = ['"', "'", '`', '“”„″«»"', "‘’‚′'"]
const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r', b: '\b', f: '\f' }

function unescape(text: string): string {
  return text.replace(
    /\\(?:u([\da-f]{4})|u\{(10[\da-f]{4}|[\da-f]{1,5})\}|(.))/gis,
    (_, unit, point, other) =>
      other ? (ESCAPES[other] ?? other) : String.fromCodePoint(parseInt(unit ?? point, 16)),
  )
}

/** Where the entry that opens at `start` closes, or -1. A quote amid the text, as in `‘it’s’`, does not close it. */
function closingOf(text: string, start: number): number {
  const closers = QUOTES.find((kind) => kind.includes(text[start]))
  const endOfEntry = /\s*[,;，\]]/y
  for (let index = start + 1; closers && index < text.length; index++) {
    endOfEntry.lastIndex = index + 1
    if (text[index] === '\\') index++
    else if (closers.includes(text[index]) && endOfEntry.test(text)) return index
    // A comma is missing, or the quote should have been escaped.
    else if (text[index] === '"' && text[start] === '"') break
  }
  return -1
}

/**
 * Reads a list of quoted texts as JSON, JavaScript or a blog's editor writes it. Gives nothing for
 * text that is no such list, and throws what it "must be" for a broken one.
 */
export function parseQuotedList(text: string): string[] | undefined {
  if (!/^\[\s*["'`“”„″«»‘’‚′]/.test(text)) return
  const entries: string[] = []
  const gap = /[\s,;，]*/y
  for (let index = 1; ;) {
    gap.lastIndex = index
    index += gap.exec(text)![0].length
    if (index === text.length - 1 && text[index] === ']') return entries
    const end = closingOf(text, index)
    if (end < 0) throw new Error(`a list such as ["yes", "no"], with each quote closed; got ${quote(text)}`)
    entries.push(unescape(text.slice(index + 1, end)))
    index = end + 1
  }
}
