import { native } from '../../basics/native'
import { lineageOf } from '../../page/dom'

/** The CSS `zoom` of an element, with that of its ancestors. */
export function zoomOf(element: Element): number {
  return lineageOf(element).reduce((zoom, each) => zoom * (Number(getComputedStyle(each).zoom) || 1), 1)
}

/** An element's bounding box in the viewport. An engine that lacks `currentCSSZoom` reports it in zoomed pixels. */
export function rectOf(element: Element): DOMRect {
  const rect = native(element).getBoundingClientRect()
  const zoom = 'currentCSSZoom' in Element.prototype ? 1 : zoomOf(element)
  return new DOMRect(rect.x * zoom, rect.y * zoom, rect.width * zoom, rect.height * zoom)
}

/** Pixels of the viewport to each of an element's own. */
export function scaleOf(element: Element): number {
  const own = native(element as HTMLElement)
  const { width } = own.getBoundingClientRect()
  // An offset is rounded to whole pixels, which is not a scale.
  return own.offsetWidth && Math.abs(width - own.offsetWidth) > 1 ? width / own.offsetWidth : 1
}
