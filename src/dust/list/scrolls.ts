import { native } from '../../basics/native'
import type { Point } from '../../basics/point'
import { isFarAndSkipped } from './slots'

// A removed box has lost its scroll, which may be what hid a text. So scrolls are noted beforehand.

const scrolls = new WeakMap<Element, Point & { time: number }>()
/** Elements that have not been rendered since their list's watch began, so that they could not be asked. */
const unread = new WeakSet<Element>()

/** Where a scroller was when the page was last painted or measured, as a change may have moved it since. */
export function lastScrollOf(scroller: Element): (Point & { time: number }) | undefined {
  return scrolls.get(scroller)
}

export function isScrollUnknown(element: Element): boolean {
  return unread.has(element)
}

/** `time` is when the scroll happened, by `performance.now()`. */
export function noteScroll(scroller: Element, time: number = scrolls.get(scroller)?.time ?? -Infinity): void {
  scrolls.set(scroller, { x: native(scroller).scrollLeft, y: native(scroller).scrollTop, time })
  unread.delete(scroller)
}

/** A hidden box says that it is not scrolled, and to ask one that `content-visibility` skips would lay it out. */
function read(element: Element): void {
  const own = native(element)
  const isRendered = own.checkVisibility?.({ contentVisibilityAuto: true }) !== false
  if (!isRendered || isFarAndSkipped(element)) unread.add(element)
  else if (own.scrollTop || own.scrollLeft) noteScroll(element)
  else unread.delete(element)
}

/** For scrolls that came before anything listened. */
export function noteScrollsInside(container: Element): void {
  native(container).querySelectorAll('*').forEach(read)
}

/** For an element in which more may be rendered than before. */
export function noteUnreadScrolls(element: Element): void {
  for (const each of [element, ...native(element).querySelectorAll('*')]) if (unread.has(each)) read(each)
}
