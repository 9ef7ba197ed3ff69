import { overlaps } from '../../basics/box'
import { native } from '../../basics/native'
import type { Point } from '../../basics/point'
import { cancelOut } from '../place/cancel-out'
import { carriersOf, clipOf, windowBoxOf } from '../place/containing'
import { scaleOf } from '../place/rect'
import { lastScrollOf, noteScroll } from './scrolls'
import { NEAR, scrollersOf, type Slot } from './slots'

/** Where a list's content is in the viewport. */
export interface Place {
  /** The corner of a slot. */
  of(slot: Point): Point
  shows(slot: Slot | undefined): boolean
  /** Whether the list reaches far below the window at this height. */
  endsFarBelow(height: number): boolean
}

/** `scrolled` is how far the list has been scrolled since the moment that is meant. */
export function placeOf(container: Element, scrolled: Point = { x: 0, y: 0 }): Place {
  const own = native(container)
  const scale = scaleOf(container)
  const { x, y } = own.getBoundingClientRect()
  const corner = { x: x + (scrolled.x - own.scrollLeft) * scale, y: y + (scrolled.y - own.scrollTop) * scale }
  const window = windowBoxOf(container)
  const clip = clipOf([container, ...carriersOf(container)], window)
  const of = (slot: Point): Point => ({ x: corner.x + slot.x * scale, y: corner.y + slot.y * scale })
  return {
    of,
    endsFarBelow: (height) => y + height * scale > NEAR * window.bottom,
    shows(slot) {
      if (!slot) return false
      const { x: left, y: top } = of(slot)
      return overlaps(clip, {
        left,
        top,
        right: left + slot.width * scale,
        bottom: top + slot.height * scale,
      })
    },
  }
}

export function noteScrolls(container: Element): void {
  for (const scroller of scrollersOf(container)) noteScroll(scroller)
}

/** Pixels that these scrollers have moved, together, since each was last noted. */
function sumScrolls(scrollers: Element[]): Point {
  const scrolled = { x: 0, y: 0 }
  for (const scroller of scrollers) {
    const { scrollLeft, scrollTop } = native(scroller)
    scrolled.x += scrollLeft - (lastScrollOf(scroller)?.x ?? scrollLeft)
    scrolled.y += scrollTop - (lastScrollOf(scroller)?.y ?? scrollTop)
  }
  return scrolled
}

/** Pixels that the scrollers round a list have moved since it was last seen: by the app, or for want of content. */
export function scrolledSince(container: Element): Point {
  return sumScrolls(scrollersOf(container))
}

/** Whether a shorter list has pulled this scroller up from its end. */
function isClamped(scroller: Element): boolean {
  const { scrollTop, scrollHeight, clientHeight } = native(scroller)
  return scrollTop < (lastScrollOf(scroller)?.y ?? 0) && scrollTop > scrollHeight - clientHeight - 2
}

/** Notes the scrollers that are clamped. The result puts them back. */
export function noteClamping(container: Element): () => void {
  const clamped = scrollersOf(container).slice(1).filter(isClamped)
  return () =>
    clamped.forEach((each) => native(each).scrollTo({ top: lastScrollOf(each)!.y, behavior: 'instant' }))
}

/** Of the pixels that a list has grown, those that moved its bottom edge. Scroll anchoring may have made up for the rest. */
export function growthSeen(container: Element, grown: number): number {
  const unclamped = scrollersOf(container)
    .slice(1)
    .filter((scroller) => !isClamped(scroller))
  return cancelOut(grown, sumScrolls(unclamped).y)
}
