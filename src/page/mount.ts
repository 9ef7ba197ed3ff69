/** Descendants that are looked at for their z-index; bounds the cost on a large wrapper. */
const MOST_INSPECTED = 300

/**
 * Puts `host` into `parent` where it moves nothing. It has no box, but rules such as `:last-child`
 * and `* + *` still count it, so each place is tried until the other children stay put.
 */
export function insertQuietly(parent: ParentNode, host: Element): void {
  const children = [...parent.children]
  const ends = [children[0], children.at(-1), (parent as ShadowRoot).host ?? parent]
  const layout = (): string => JSON.stringify(ends.map((element) => element?.getBoundingClientRect()))
  const before = layout()
  for (const next of [null, ends[1], ends[0], null]) {
    parent.insertBefore(host, next ?? null)
    if (layout() === before) return
  }
}

/**
 * The z-index that is just enough to show above a wrapper's content. Any higher, and the particles
 * would also cover a sticky header or a menu that covers the wrapper.
 */
export function topLayerOf(wrapper: Element): number {
  let top = 0
  for (const element of [...wrapper.querySelectorAll<HTMLElement>('*')].slice(0, MOST_INSPECTED)) {
    if (element.offsetParent) top = Math.max(top, +getComputedStyle(element).zIndex || 0)
  }
  return top
}
