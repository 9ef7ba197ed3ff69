import { createViewScope, type Scope } from '../../basics/scope'
import type { PointerReport } from './pointer-report'

/** Pointer events end when native scrolling begins; touch events go on. */
export function listenToTouches(
  scope: Scope,
  source: EventTarget,
  presses: ReadonlyMap<number, PointerEvent>,
  tell: (report: PointerReport) => void,
): void {
  /** For each finger that is down, its listeners on the element that it touched. */
  const fingers = new Map<number, Scope>()
  const pens = new Set<number>()
  /** An event is heard twice while its element is on the page. */
  const heard = new WeakSet<Event>()

  /** A pen sends touch events as well as its own. */
  const isPen = (touch: Touch & { touchType?: string }): boolean =>
    touch.touchType === 'stylus' ||
    [...presses.values()].some(
      (press) =>
        press.pointerType === 'pen' &&
        Math.hypot(press.clientX - touch.clientX, press.clientY - touch.clientY) < 2,
    )

  const onTouch = (event: TouchEvent): void => {
    if (heard.has(event)) return
    heard.add(event)
    const path = event.composedPath()
    for (const touch of event.changedTouches ?? []) {
      const { identifier: id, clientX: x, clientY: y } = touch
      const captured = event.type !== 'touchstart' || (!!touch.target && touch.target !== event.target)
      const send = (type: PointerReport['type']): void =>
        tell({ type, id, x, y, touch: true, down: true, path, captured })
      if (event.type !== 'touchmove') {
        fingers.get(id)?.close()
        fingers.delete(id)
        pens.delete(id)
        send('lift')
      }
      if (event.type === 'touchstart') {
        // If that element is removed meanwhile, its events no longer reach the window.
        const finger = createViewScope(scope.view)
        finger.listen(captured ? touch.target : path[0], 'touchmove touchend touchcancel', onTouch)
        fingers.set(id, finger)
        if (isPen(touch)) pens.add(id)
      }
      if (/start|move/.test(event.type) && !pens.has(id)) send('move')
    }
  }
  scope.listen(source, 'touchstart touchmove touchend touchcancel', onTouch)
  scope.onClose(() => fingers.forEach((finger) => finger.close()))
}
