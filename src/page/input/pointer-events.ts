import { native } from '../../basics/native'
import type { Scope } from '../../basics/scope'
import { broadcast } from '../broadcast'
import { isElement, lineageOf } from '../dom'
import type { PointerReport } from './pointer-report'
import { listenToTouches } from './touch-events'

type Tell = (report: PointerReport) => void

/** Pixels that a tap may slide. */
const TAP_SLOP = 10

function isOnScrollbar({ offsetX, offsetY, clientX, clientY }: PointerEvent, target: unknown): boolean {
  if (!isElement(target)) return false
  const { clientWidth, clientHeight, scrollWidth, scrollHeight, localName } = native(target)
  const [x, y] = localName === 'html' ? [clientX, clientY] : [offsetX, offsetY]
  const isBeside = scrollHeight > clientHeight && (x < 0 || x >= clientWidth)
  const isBelow = scrollWidth > clientWidth && y >= clientHeight
  if (!clientWidth || !(isBeside || isBelow)) return false
  return localName === 'html' || /auto|scroll/.test(getComputedStyle(target).overflow)
}

/** Where a pointer has gone. Unknown if that is deeper inside a shadow root, as the next event will tell. */
function pathAfter(event: PointerEvent): EventTarget[] | undefined {
  const next = isElement(event.relatedTarget) ? event.relatedTarget : undefined
  return next && native(next).shadowRoot && event.composedPath().includes(next) ? undefined : lineageOf(next)
}

/** Mouse and pen, and the taps of every kind of pointer. `presses` holds the press of each that is down. */
function listenToPointers(
  { listen }: Scope,
  source: EventTarget,
  presses: Map<number, PointerEvent>,
  tell: Tell,
): void {
  let isDraggingScrollbar = false

  listen<PointerEvent>(
    source,
    'pointermove pointerover pointerout pointerdown pointerup pointercancel',
    (event) => {
      const { type, pointerType, pointerId, clientX: x, clientY: y, buttons } = event
      const touch = pointerType === 'touch'
      const path = type === 'pointerout' ? pathAfter(event) : event.composedPath()
      if (!path) return
      const [target] = path
      const press = presses.get(pointerId)
      if (type === 'pointerdown') isDraggingScrollbar = !touch && isOnScrollbar(event, target)
      if (type === 'pointerdown' && !event.button && !isDraggingScrollbar) presses.set(pointerId, event)
      if (type === 'pointerup' || type === 'pointercancel') presses.delete(pointerId)

      const down = type === 'pointerdown' || (type !== 'pointerup' && buttons > 0)
      const captured = down && isElement(target) && !!native(target).hasPointerCapture?.(pointerId)
      const send = (kind: PointerReport['type']): void =>
        tell({ type: kind, id: pointerType, x, y, touch, down, path, captured })

      if (!touch) {
        if (isDraggingScrollbar || type === 'pointercancel') send('lift')
        else send(type === 'pointermove' ? 'move' : 'update')
      }
      // A press and release, unlike `click`, comes once for each finger and never from a keyboard or label.
      if (type === 'pointerup' && press && Math.hypot(x - press.clientX, y - press.clientY) <= TAP_SLOP)
        send('tap')
      if (!down) isDraggingScrollbar = false
    },
  )

  // A scrollbar that floats over the content cannot be told by its place, but it scrolls while the mouse is down.
  listen(source, 'scroll', ({ target }) => {
    for (const press of presses.values()) {
      const scroller = isElement(target) ? target : native(target as Document).documentElement
      if (press.pointerType === 'mouse' && press.target === scroller) isDraggingScrollbar = true
    }
  })
}

/** The pointers of a window, through one set of listeners. */
export const watchPointers = /* @__PURE__ */ broadcast<PointerReport>((scope, tell, source) => {
  const presses = new Map<number, PointerEvent>()
  listenToPointers(scope, source, presses, tell)
  listenToTouches(scope, source, presses, tell)
})
