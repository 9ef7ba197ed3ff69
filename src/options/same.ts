type Fields = Record<string, unknown>

/**
 * Compares option values: lists and plain objects by content, actions and behaviours by their
 * recipes, and the rest by identity.
 */
export function same(first: unknown, second: unknown): boolean {
  const a = ((first as Fields)?.recipe ?? first) as Fields
  const b = ((second as Fields)?.recipe ?? second) as Fields
  const plain = (value: Fields): boolean => Array.isArray(value) || value?.constructor === Object
  return (
    Object.is(a, b) ||
    (plain(a) && plain(b) && Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key])))
  )
}
