import { native } from '../../basics/native'
import type { Point } from '../../basics/point'
import type { View } from '../../basics/scope'
import { broadcast } from '../../page/broadcast'
import { isElement } from '../../page/dom'

/** Pixels that a pressed pointer must move to be dragging. */
const DRAG_DISTANCE = 8
/** Milliseconds after a drop or a scroll within which a change is put down to it. */
const AFTERMATH = 120

const scrolls = new WeakMap<Element, Point & { time: number }>()
/** By `performance.now()`; endless while something is held. */
let draggedUntil = -Infinity

/** Where a scroller was when the page was last painted or measured, as a change may have moved it since. */
export function lastScrollOf(scroller: Element): Point | undefined {
  return scrolls.get(scroller)
}

export function noteScroll(scroller: Element, time: number = scrolls.get(scroller)?.time ?? -Infinity): void {
  scrolls.set(scroller, { x: native(scroller).scrollLeft, y: native(scroller).scrollTop, time })
}

export function hasJustScrolled(scroller: Element): boolean {
  return performance.now() - (scrolls.get(scroller)?.time ?? -Infinity) < AFTERMATH
}

export function isDragging(): boolean {
  return performance.now() < draggedUntil
}

const listen = /* @__PURE__ */ broadcast((scope, _, source) => {
  let press: Point | undefined
  scope.listen(source, 'scroll', ({ target }) => {
    const scroller = isElement(target) ? target : native(target as Document).scrollingElement
    if (scroller) noteScroll(scroller, performance.now())
  })
  scope.listen(source, 'pointerdown', ({ x, y }: PointerEvent) => (press = { x, y }))
  scope.listen(source, 'pointermove', ({ x, y, buttons }: PointerEvent) => {
    if (!buttons) draggedUntil = Math.min(draggedUntil, performance.now() + AFTERMATH)
    else if (press && Math.hypot(x - press.x, y - press.y) > DRAG_DISTANCE) draggedUntil = Infinity
  })
  scope.listen(source, 'dragstart dragover', () => (draggedUntil = Infinity))
  scope.listen(source, 'pointerup pointercancel drop dragend keydown', () => {
    press = undefined
    draggedUntil = Math.min(draggedUntil, performance.now() + AFTERMATH)
  })
})

/** Follows the scrolls and drags round an element until the result is called. The listeners keep no element alive. */
export function followVisitor(view: View, element: Element): () => void {
  const root = native(element).getRootNode()
  // A scroll inside a shadow root is not heard outside it.
  const undos = [listen(view, () => {}), ...('host' in root ? [listen(view, () => {}, root)] : [])]
  return () => undos.forEach((undo) => undo())
}
