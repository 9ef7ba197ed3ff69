import { native } from '../../basics/native'
import type { Point } from '../../basics/point'
import type { View } from '../../basics/scope'
import { broadcast } from '../../page/broadcast'
import { isElement } from '../../page/dom'
import { noteAnimations } from './script-animations'
import { lastScrollOf, noteScroll, noteUnreadScrolls } from './scrolls'

/** Pixels that a pressed pointer must move to be dragging. */
const DRAG_DISTANCE = 8
/** Milliseconds after a drop or a scroll within which a change is put down to it. */
const AFTERMATH = 120

/** By `performance.now()`; endless while something is held. */
let draggedUntil = -Infinity

export function hasJustScrolled(scroller: Element): boolean {
  return performance.now() - (lastScrollOf(scroller)?.time ?? -Infinity) < AFTERMATH
}

export function isDragging(): boolean {
  return performance.now() < draggedUntil
}

const listen = /* @__PURE__ */ broadcast((scope, tell, source) => {
  let press: Point | undefined
  scope.listen(source, 'scroll', ({ target }) => {
    const scroller = isElement(target) ? target : native(target as Document).scrollingElement
    if (scroller) noteScroll(scroller, performance.now())
  })
  scope.listen(source, 'contentvisibilityautostatechange', (event: ContentVisibilityAutoStateChangeEvent) => {
    if (!event.skipped) noteUnreadScrolls(event.target as Element)
  })
  scope.listen(source, 'pointerdown keydown click', () => tell())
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

/**
 * Follows the scrolls and drags round a list until the result is called, and notes its animations before the app
 * hears of a press. The listeners keep no element alive.
 */
export function followVisitor(view: View, container: Element): () => void {
  const root = native(container).getRootNode()
  const weak = new WeakRef(container)
  function onPress(): void {
    const list = weak.deref()
    if (list) noteAnimations(list)
  }
  // A scroll inside a shadow root is not heard outside it.
  const undos = [listen(view, onPress), ...('host' in root ? [listen(view, () => {}, root)] : [])]
  return () => undos.forEach((undo) => undo())
}
