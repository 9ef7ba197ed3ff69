/** The parent as rendered: through slots, and out of shadow roots. */
export function renderedParent(element: Element): Element | undefined {
  const { assignedSlot, parentElement, parentNode } = native(element)
  return assignedSlot ?? parentElement ?? (parentNode ? native(parentNode as ShadowRoot).host : undefined)
}

/** A view of a form or document on which named controls shadow nothing. */
export function native<T extends Node>(node: T): T {
  return new Proxy(node, {
    get(target, key) {
      const value = Reflect.get(Object.getPrototypeOf(target), key, target)
      return typeof value === 'function' ? value.bind(target) : value
    },
    set: (target, key, value) => Reflect.set(Object.getPrototypeOf(target), key, value, target),
  })
}
