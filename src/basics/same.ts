type Fields = Record<string, unknown>

/** Levels of lists and objects. Anything deeper probably contains itself, and counts as different. */
const DEEPEST = 200

function isPlain(value: Fields): boolean {
  return Array.isArray(value) || value?.constructor === Object
}

/**
 * Compares option values: lists and plain objects by content, actions and behaviours by their
 * recipes, and the rest by identity.
 */
export function same(first: unknown, second: unknown, depth: number = 0): boolean {
  const a = ((first as Fields)?.recipe ?? first) as Fields
  const b = ((second as Fields)?.recipe ?? second) as Fields
  if (Object.is(a, b)) return true
  if (!isPlain(a) || !isPlain(b) || depth > DEEPEST) return false
  return Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key], depth + 1))
}
