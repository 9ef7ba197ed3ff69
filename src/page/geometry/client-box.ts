import type { Box } from '../../basics/box'
import { native } from '../../basics/native'
import type { Matrix } from '../../basics/space'
import { IDENTITY, placedAt, scaling, transformBox } from './matrix'

/**
 * The way from an element's rects to the viewport. Browsers without `currentCSSZoom` divide them by the zoom.
 * WebKit does that to the place in the document, and only then takes the scroll off; nothing but its vendor tells.
 */
export function rectsToClient(element: Element, zoom: number): Matrix {
  if (zoom === 1 || native(element).currentCSSZoom) return IDENTITY
  const { scrollX, scrollY, navigator } = native(native(element).ownerDocument).defaultView!
  const shift = navigator.vendor.startsWith('Apple') ? zoom - 1 : 0
  return placedAt(scaling(zoom), scrollX * shift, scrollY * shift)
}

export function clientBox(element: Element, zoom: number): Box {
  return transformBox(rectsToClient(element, zoom), native(element).getBoundingClientRect())
}

/** The radius of an element's top left corner, in pixels, when its box is `box`. */
export function cornerRadius(element: Element, { left, right }: Box): number {
  const radius = getComputedStyle(element).borderTopLeftRadius
  return parseFloat(radius) * (radius.includes('%') ? (right - left) / 100 : 1) || 0
}
