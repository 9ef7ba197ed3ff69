import { native } from '../../basics/native'
import type { Point } from '../../basics/point'
import { isElement, OVERLAY_TAG } from '../../page/dom'
import { carriersOf } from '../place/containing'

/** Where a child lies in its list's content, in CSS pixels, whatever transforms and scrolls do. */
export interface Slot extends Point {
  width: number
  height: number
}

/** A list's layout at one moment. */
export interface Layout {
  /** Of the children that have a box, in their order. */
  slots: Map<Element, Slot>
  /** That of the list, or for a table's body of its table. */
  height: number
}

/** The box that grows and shrinks with a list. */
export function frameOf(container: Element): HTMLElement {
  const isTablePart = getComputedStyle(container).display.startsWith('table-')
  return ((isTablePart && native(container).closest('table')) || container) as HTMLElement
}

/** The list itself and the ancestors that can scroll it, the innermost first. */
export function scrollersOf(container: Element): Element[] {
  const { scrollingElement, documentElement } = native(native(container).ownerDocument)
  return [container, ...carriersOf(container)].map(
    (each) => (each === documentElement && scrollingElement) || each,
  )
}

export function childrenOf(container: Element): Element[] {
  return [...native(container).childNodes]
    .filter(isElement)
    .filter((child) => native(child).localName !== OVERLAY_TAG)
}

/** Measures a list, or some of its children. None of them may be sliding. */
export function measure(container: Element, children: Element[] = childrenOf(container)): Layout {
  const own = native(container as HTMLElement)
  const frame = own.getBoundingClientRect()
  const { scrollLeft, scrollTop } = own
  const scale = scaleOf(container)
  const slots = new Map<Element, Slot>()
  for (const child of children) {
    const { x, y, width, height } = native(child).getBoundingClientRect()
    if (!width && !height) continue
    const slot = {
      x: (x - frame.x) / scale + scrollLeft,
      y: (y - frame.y) / scale + scrollTop,
      width: width / scale,
      height: height / scale,
    }
    slots.set(child, withoutTransform(child as HTMLElement, container as HTMLElement, slot))
  }
  return { slots, height: native(frameOf(container)).getBoundingClientRect().height / scale }
}

/** Pixels of the viewport to each of an element's own. */
export function scaleOf(element: Element): number {
  const own = native(element as HTMLElement)
  const { width } = own.getBoundingClientRect()
  // An offset is rounded to whole pixels, which is not a scale.
  return own.offsetWidth && Math.abs(width - own.offsetWidth) > 1 ? width / own.offsetWidth : 1
}

/** A child's offsets know nothing of its transform, but are whole pixels. So they count only where the two disagree. */
function withoutTransform(child: HTMLElement, container: HTMLElement, seen: Slot): Slot {
  const { offsetLeft, offsetTop, offsetWidth, offsetHeight, offsetParent } = native(child)
  const list = native(container)
  if (offsetParent !== container && (!offsetParent || offsetParent !== list.offsetParent)) return seen
  const [left, top] =
    offsetParent === container ? [list.clientLeft, list.clientTop] : [-list.offsetLeft, -list.offsetTop]
  const laidOut = { x: offsetLeft + left, y: offsetTop + top, width: offsetWidth, height: offsetHeight }
  return Math.abs(laidOut.x - seen.x) + Math.abs(laidOut.y - seen.y) > 2 ? laidOut : seen
}
