import type { Point } from '../basics/point'
import type { Scope } from '../basics/scope'
import type { PageSettings } from '../options/types'
import { FRAMES, lineageOf, matches } from '../page/dom'
import type { PointerReport } from '../page/input/pointer-report'

/** Pixels that a tap may slide. */
const TAP_SLOP = 10

/** Reports the pointers of a whole page. With no wrapper to find, and only the quiet zone under the pointer, that takes little. */
export function listenToPointers(
  { view, listen }: Scope,
  { touch: takesTouch, ignore }: PageSettings,
  tell: (report: PointerReport) => void,
): void {
  const presses = new Map<number, Point>()
  const quiet = `${[FRAMES, ignore || FRAMES]}`

  function report(
    type: PointerReport['type'],
    id: PointerReport['id'],
    { clientX: x, clientY: y }: Touch | PointerEvent,
    path: EventTarget[],
    touch: boolean,
    down: boolean,
  ): void {
    const isOpen = path.length && (takesTouch || !touch) && !path.some((target) => matches(target, quiet))
    tell({ type: isOpen ? type : 'lift', id, x, y, touch, down, path, captured: false })
  }

  listen<PointerEvent>(view, 'pointermove pointerout pointerdown pointerup', (event) => {
    const { type, pointerType, pointerId, x, y, button, buttons } = event
    const touch = pointerType === 'touch'
    const path =
      type === 'pointerout' ? lineageOf(event.relatedTarget as Element | null) : event.composedPath()
    const press = presses.get(pointerId)
    if (!touch)
      report(type === 'pointermove' ? 'move' : 'update', pointerType, event, path, touch, buttons > 0)
    if (type === 'pointerdown' && !button) presses.set(pointerId, event)
    if (
      type === 'pointerup' &&
      presses.delete(pointerId) &&
      Math.hypot(x - press!.x, y - press!.y) <= TAP_SLOP
    )
      report('tap', pointerType, event, path, touch, false)
  })

  // Pointer events end when native scrolling begins; touch events go on, but do not say what a finger has come to.
  listen<TouchEvent>(view, 'touchstart touchmove touchend touchcancel', ({ type, changedTouches }) => {
    for (const finger of changedTouches) {
      const under = /start|move/.test(type)
        ? view.document.elementFromPoint(finger.clientX, finger.clientY)
        : null
      report('move', finger.identifier, finger, lineageOf(under), true, true)
    }
  })
}
