/** Descendants that are looked at for their z-index; bounds the cost on a large wrapper. */
const MOST_INSPECTED = 300

/**
 * The first node of the server-rendered region that `child` lies in, or `child` itself. Frameworks
 * fence such regions with comments, and fail to hydrate one that has a stranger inside.
 */
function startOfRegion(parent: Node, child: Node | undefined): Node | undefined {
  let depth = 0
  let start
  for (const node of parent.childNodes) {
    if (!depth) start = node
    if (node === child) return start
    if (node.nodeType === Node.COMMENT_NODE)
      depth += +/^[$[]/.test(node.nodeValue!) - +/^(\/\$|])/.test(node.nodeValue!)
  }
}

/**
 * Puts `host` into `parent` where it moves nothing. It has no box, but rules such as `:last-child`
 * and `* + *` still count it, so each place is tried until the other children stay put.
 */
export function insertQuietly(parent: ParentNode, host: Element): void {
  const children = [...parent.children]
  const ends = [children[0], children.at(-1), (parent as ShadowRoot).host ?? parent]
  const layout = (): string => JSON.stringify(ends.map((element) => element?.getBoundingClientRect()))
  const before = layout()
  for (const next of [null, startOfRegion(parent, ends[1]), parent.firstChild, null]) {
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
