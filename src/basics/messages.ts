/** Characters of a value that a message may quote. */
const LONGEST_QUOTE = 72
/** Entries of a list, and lists within lists, that a message looks at. A list may contain itself. */
const MOST_ENTRIES = 12
const DEEPEST = 2

const warnings = new Set<string>()

/** Text on one line, cut short if it is long. */
export function shorten(text: string, longest: number = LONGEST_QUOTE): string {
  const line = text.slice(0, longest + 1).replace(/\s+/g, ' ')
  return text.length > longest ? `${line.slice(0, longest - 3)}...` : line
}

/** A value as an error message shows it. */
export function quote(value: unknown, depth: number = 0): string {
  if (typeof value === 'string') return `"${shorten(value)}"`
  if (Array.isArray(value)) {
    if (depth >= DEEPEST) return '[...]'
    const entries = value.slice(0, MOST_ENTRIES).map((entry) => quote(entry, depth + 1))
    return shorten(`[${entries.join(', ')}${value.length > MOST_ENTRIES ? ', ...' : ''}]`)
  }
  const isPlain = typeof value === 'object' && value && (value.constructor ?? Object) === Object
  return shorten(isPlain ? `{ ${Object.keys(value)} }` : String(value))
}

export function warnOnce(message: string): void {
  if (!warnings.has(message)) console.warn(`bubble-effect: ${message}`)
  warnings.add(message)
}
