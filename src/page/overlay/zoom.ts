import type { OverlayNodes } from './nodes'

/** The CSS `zoom` of the children of the body or the root element. */
export function zoomIn(element: Element | null): number {
  return element ? (Number(getComputedStyle(element).zoom) || 1) * zoomIn(element.parentElement) : 1
}

/** The CSS `zoom` that an overlay on the page inherits. With the inverse as its own, its pixels are the viewport's. */
export function inheritedZoom({ host }: OverlayNodes): number {
  return zoomIn(host.parentElement)
}
