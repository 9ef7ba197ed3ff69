import { renderedParent, type Scope } from './scope'

/** Pixels. */
const TALLEST_HEADER = 200

/** An element's rect in the viewport. Older WebKit, which has no `currentCSSZoom`, leaves CSS zoom out of its answer. */
export function clientRect(element: Element, zoom: number = unreportedZoom(element)): DOMRect {
  const { x, y, width, height } = element.getBoundingClientRect()
  return new DOMRect(x * zoom, y * zoom, width * zoom, height * zoom)
}

export function unreportedZoom(element: Element | undefined): number {
  if (!element || element.currentCSSZoom) return 1
  return (+getComputedStyle(element).zoom || 1) * unreportedZoom(renderedParent(element))
}

/** The rect of a sticky header at this point that the overlay, at `zIndex`, would be painted over. */
function headerAt(wrapper: Element, x: number, y: number, zIndex: number): DOMRect | undefined {
  let element = wrapper.ownerDocument.elementFromPoint(x, y)
  for (
    ;
    element && !element.contains(wrapper) && !wrapper.contains(element);
    element = element.parentElement
  ) {
    const style = getComputedStyle(element)
    const opaque = style.backgroundColor !== 'rgba(0, 0, 0, 0)'
    if (/sticky|fixed/.test(style.position) && opaque && !(+style.zIndex > zIndex)) return clientRect(element)
  }
}

/** The corners of the viewport, less what hides the wrapper but cannot hide the overlay by itself. */
export function visibleCorners(
  { view, wrapper }: Scope,
  wrapperRect: DOMRect | undefined,
  zIndex: number,
): DOMPointInit[] {
  let left = 0
  let top = 0
  let right = view.innerWidth
  let bottom = view.innerHeight
  // An unpositioned scroller does not clip what is positioned inside it.
  for (
    let element: Element | undefined = wrapper;
    element && element !== view.document.body;
    element = renderedParent(element)
  ) {
    const { position, overflow } = getComputedStyle(element)
    if (position !== 'static') break
    if (overflow === 'visible') continue
    const rect = clientRect(element)
    left = Math.max(left, rect.left)
    top = Math.max(top, rect.top)
    right = Math.max(left, Math.min(right, rect.right))
    bottom = Math.max(top, Math.min(bottom, rect.bottom))
  }
  // A hit test has its price, so only a wrapper that is near the top gets one.
  if (wrapper && wrapperRect!.y < top + TALLEST_HEADER) {
    const from = Math.max(wrapperRect!.left, left)
    const to = Math.min(wrapperRect!.right, right)
    const header = headerAt(wrapper, (from + to) / 2, Math.max(wrapperRect!.y, top) + 1, zIndex)
    if (header && header.width > (to - from) * 0.9) top = Math.min(header.bottom, bottom)
  }
  return [left, right].flatMap((x) => [
    { x, y: top },
    { x, y: bottom },
  ])
}
