import { elementAt, isOpen } from './hit-test'
import type { Scope } from './scope'

/** What the pointers do over the wrapper, outside its quiet zones. Positions are in the viewport. */
export interface PointerHandlers {
  /** The options that matter here, or nothing while the effect takes no input. */
  accepting(): { touch: boolean; ignore: string } | undefined
  /** The next point of a stroke. A fast one can jump a quiet zone, so `allows` is to be asked about the points between. */
  move(id: number | string, x: number, y: number, allows: (x: number, y: number) => boolean): void
  /** The stroke is broken: its pointer has left, or entered a quiet zone. */
  lift(id: number | string): void
  tap(x: number, y: number): void
}

/** Pixels that a tap may slide. */
const TAP_SLOP = 10
/** Pixels within which one hit test answers for the next. */
const HIT_RADIUS = 2
/** Hit tests in one frame's time. In a flood of events, the paths past it are not filled in. */
const HIT_TEST_BUDGET = 400
const FRAME_MS = 16

export function watchPointers(scope: Scope, { accepting, move, lift, tap }: PointerHandlers): void {
  const { view, wrapper, listen } = scope
  const presses = new Map<number, PointerEvent>()
  let budget = 0
  let budgetTime = -Infinity
  let hitX: number
  let hitY: number
  let hitOpen: boolean

  const accepts = (target: unknown): boolean => isOpen(scope, target, accepting()?.ignore)

  const allows = (x: number, y: number): boolean => {
    if (Math.hypot(x - hitX, y - hitY) < HIT_RADIUS) return hitOpen
    const element = elementAt(scope, (hitX = x), (hitY = y))
    budget--
    // Without layout, the event's target has to speak for the whole path.
    return element === undefined ? hitOpen : (hitOpen = accepts(element))
  }

  const travel = (
    id: number | string,
    { clientX: x, clientY: y }: Touch | PointerEvent,
    event: Event,
  ): void => {
    if (event.timeStamp - budgetTime > FRAME_MS) {
      budgetTime = event.timeStamp
      budget = HIT_TEST_BUDGET
    }
    // A touch, or a pointer with a button down, may report the element where it began, and needs a hit test.
    hitX = (event as PointerEvent).buttons === 0 || budget < 0 ? x : NaN
    hitY = y
    hitOpen = accepts(event.composedPath()[0])
    const open = allows(x, y)
    if (!open || budget < 0) lift(id)
    if (open) move(id, x, y, allows)
  }

  // The window hears an event first, but cannot see into a closed shadow root.
  const source = (wrapper?.getRootNode() as ShadowRoot | undefined)?.mode === 'closed' ? wrapper : view

  listen<PointerEvent>(source, 'pointermove pointerout pointerdown pointerup pointercancel', (event) => {
    const { type, pointerType, pointerId, clientX: x, clientY: y } = event
    const options = accepting()
    const press = presses.get(pointerId)
    if (type === 'pointerup' || type === 'pointercancel') presses.delete(pointerId)
    if (!options || (pointerType === 'touch' && !options.touch)) return

    // A press and release, unlike `click`, comes once for each finger and never from a keyboard or label.
    if (type === 'pointerdown') {
      if (!event.button) presses.set(pointerId, event)
    } else if (type === 'pointerup') {
      if (
        press &&
        Math.hypot(x - press.clientX, y - press.clientY) <= TAP_SLOP &&
        accepts(event.composedPath()[0])
      )
        tap(x, y)
    } else if (pointerType !== 'touch') {
      if (type === 'pointermove') travel(pointerType, event, event)
      else if (!accepts(event.relatedTarget)) lift(pointerType)
    }
  })

  // Pointer events end when native scrolling begins; touch events go on.
  listen<TouchEvent>(source, 'touchstart touchmove touchend touchcancel', (event) => {
    for (const touch of event.changedTouches ?? []) {
      if (event.type !== 'touchmove') lift(touch.identifier)
      if (accepting()?.touch && /start|move/.test(event.type)) travel(touch.identifier, touch, event)
    }
  })
}
