type PlainObject = Record<string, unknown>

/** Levels of lists and objects. Anything deeper probably contains itself, and counts as different. */
const DEEPEST = 200

function isPlain(value: PlainObject): boolean {
  return Array.isArray(value) || value?.constructor === Object
}

/**
 * Compares option values: lists and plain objects by content, actions and behaviours by their
 * recipes, and the rest by identity.
 */
export function same(first: unknown, second: unknown, depth: number = 0): boolean {
  const a = ((first as PlainObject)?.recipe ?? first) as PlainObject
  const b = ((second as PlainObject)?.recipe ?? second) as PlainObject
  if (Object.is(a, b)) return true
  if (!isPlain(a) || !isPlain(b) || depth > DEEPEST) return false
  return Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key], depth + 1))
}
