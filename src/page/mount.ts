/** Descendants that are looked at; bounds the cost on a large wrapper. */
const MOST_INSPECTED = 300

/**
 * The children that could hold the overlay without moving or clipping it. Those in a region that a
 * framework has fenced with comments are left out: it fails to hydrate with a stranger inside.
 */
function lodgings(parent: Node): Element[] {
  let depth = 0
  return ([...parent.childNodes] as HTMLElement[]).filter((node) => {
    if (node.nodeType === Node.COMMENT_NODE)
      depth += +/^[$[]/.test(node.nodeValue!) - +/^(\/\$|])/.test(node.nodeValue!)
    if (
      depth ||
      !/^(div|p|h\d|section|header|main|article|span)$/.test(node.localName) ||
      !node.offsetWidth ||
      node.isContentEditable
    )
      return false
    const { position, transform, opacity } = getComputedStyle(node)
    return position === 'static' && transform === 'none' && opacity === '1'
  })
}

function descendantsOf(parent: ParentNode): HTMLElement[] {
  return [...parent.querySelectorAll<HTMLElement>('*')].slice(0, MOST_INSPECTED)
}

/**
 * Puts `host` into `parent` where it moves nothing. It has no box, but rules such as `:last-child`
 * still count it, so it tries the end, the inside of a child, and the start, until all stays put.
 */
export function insertQuietly(parent: ParentNode, host: Element): void {
  host.remove()
  const watched = [(parent as ShadowRoot).host ?? parent, parent.lastElementChild, ...descendantsOf(parent)]
  const layout = (): string => JSON.stringify(watched.map((element) => element?.getBoundingClientRect()))
  const before = layout()
  const isQuiet = (place: ParentNode, method: 'append' | 'prepend' = 'append'): boolean => {
    place[method](host)
    return layout() === before
  }
  if (
    isQuiet(parent) ||
    lodgings(parent)
      .slice(0, 3)
      .some((child) => isQuiet(child))
  )
    return
  if (!isQuiet(parent, 'prepend')) parent.append(host)
}

/**
 * The z-index that is just enough to show above a wrapper's content. Any higher, and the particles
 * would also cover a sticky header or a menu that covers the wrapper.
 */
export function topLayerOf(wrapper: Element): number {
  let top = 0
  for (const element of descendantsOf(wrapper)) {
    if (element.offsetParent) top = Math.max(top, +getComputedStyle(element).zIndex || 0)
  }
  return top
}
