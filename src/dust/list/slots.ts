import { native } from '../../basics/native'
import type { Point } from '../../basics/point'
import { viewOf } from '../../basics/scope'
import { OVERLAY_TAG } from '../../page/dom'
import { carriersOf } from '../place/containing'
import { scaleOf } from '../place/rect'

/** Windows from the corner of the view within which a child counts as near. */
export const NEAR = 3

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
  /** Where its top would be in the viewport, if nothing round it were scrolled. */
  top: number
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
  const children: Element[] = []
  for (let child = native(container).firstElementChild; child; child = native(child).nextElementSibling)
    if (child.localName !== OVERLAY_TAG) children.push(child)
  return children
}

/** Asking such an element for its offsets, scroll or transform makes WebKit lay it out, at the cost of the whole list each time. */
export function isFarAndSkipped(element: Element): boolean {
  if (getComputedStyle(element).contentVisibility !== 'auto') return false
  const { top, right, bottom, left } = native(element).getBoundingClientRect()
  const { innerWidth, innerHeight } = viewOf(element)
  return Math.max(top, -bottom) > NEAR * innerHeight || Math.max(left, -right) > NEAR * innerWidth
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
  const height = native(frameOf(container)).getBoundingClientRect().height / scale
  const [, ...outer] = scrollersOf(container)
  return { slots, height, top: outer.reduce((top, each) => top + native(each).scrollTop, frame.top) }
}

/**
 * Measures a long list after a change to few of its children. Only those, and the ones that were within a few
 * windows of the view, are read; the others keep their old slots until the list is next measured whole.
 */
export function measureNearView(container: Element, before: Layout, changed: Set<Node>): Layout {
  const { top, left } = native(container).getBoundingClientRect()
  const { scrollTop, scrollLeft } = native(container)
  const { innerWidth, innerHeight } = viewOf(container)
  const isNear = ({ x, y }: Slot): boolean =>
    Math.abs(top - scrollTop + y) < NEAR * innerHeight && Math.abs(left - scrollLeft + x) < NEAR * innerWidth
  const isStale = (child: Element): boolean =>
    changed.has(child) || !before.slots.has(child) || isNear(before.slots.get(child)!)
  const children = childrenOf(container)
  const stale = new Set(children.filter(isStale))
  const fresh = measure(container, [...stale])
  const slots = new Map<Element, Slot>()
  for (const child of children) {
    const slot = (stale.has(child) ? fresh : before).slots.get(child)
    if (slot) slots.set(child, slot)
  }
  return { ...fresh, slots }
}

/** A child's offsets know nothing of its transform, but are whole pixels. So they count only where the two disagree. */
function withoutTransform(child: HTMLElement, container: HTMLElement, seen: Slot): Slot {
  if (isFarAndSkipped(child)) return seen
  const { offsetLeft, offsetTop, offsetWidth, offsetHeight, offsetParent } = native(child)
  const list = native(container)
  if (offsetParent !== container && (!offsetParent || offsetParent !== list.offsetParent)) return seen
  const [left, top] =
    offsetParent === container ? [list.clientLeft, list.clientTop] : [-list.offsetLeft, -list.offsetTop]
  const laidOut = { x: offsetLeft + left, y: offsetTop + top, width: offsetWidth, height: offsetHeight }
  return Math.abs(laidOut.x - seen.x) + Math.abs(laidOut.y - seen.y) > 2 ? laidOut : seen
}
