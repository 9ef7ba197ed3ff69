const views = new WeakMap<object, object>()

function member(node: object, key: string | symbol): unknown {
  const found: unknown = Reflect.get(node, key)
  const isShadowed = typeof found === 'object' && Object.prototype.hasOwnProperty.call(node, key)
  const value: unknown = isShadowed ? Reflect.get(Object.getPrototypeOf(node), key, node) : found
  return typeof value === 'function' ? value.bind(node) : value
}

/**
 * A node to read properties from and call methods on. A form lets its controls' names stand in for its
 * own properties (`<input name="matches">`), and a document those of its forms and images; for these two
 * the result is a view without that, which is not itself a node.
 */
export function native<T extends object>(node: T): T {
  const kind = (node as { [Symbol.toStringTag]?: string })[Symbol.toStringTag]
  if (kind !== 'HTMLFormElement' && kind !== 'HTMLDocument' && kind !== 'Document') return node
  if (!views.has(node)) views.set(node, new Proxy({}, { get: (_, key) => member(node, key) }))
  return views.get(node) as T
}
