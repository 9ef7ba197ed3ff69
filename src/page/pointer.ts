import { renderedParent, type Scope } from './scope'

/** What the pointers do over the wrapper, outside its quiet zones. Positions are in the viewport. */
export interface PointerHandlers {
  /** The options that matter here, or nothing while the effect takes no input. */
  accepting(): { touch: boolean; ignore: string } | undefined
  /** The next point of an unbroken stroke. */
  move(id: number | string, x: number, y: number): void
  /** The stroke is broken: its pointer has left, or crossed a quiet zone. */
  lift(id: number | string): void
  tap(x: number, y: number): void
}

/** Pixels between the hit tests along a fast move, and how far a tap may slide. */
const STRIDE = 10
/** Hit tests along paths in one frame's time. In a flood of events, the paths past it are not filled in. */
const HIT_TEST_BUDGET = 400
const FRAME_MS = 16

export function watchPointers(
  { view, wrapper, listen }: Scope,
  { accepting, move, lift, tap }: PointerHandlers,
): void {
  const strokes = new Map<number | string, readonly [number, number]>()
  const presses = new Map<number, PointerEvent>()
  let budget = 0
  let budgetTime = -Infinity

  const isOpen = (target: unknown, ignore: string): boolean => {
    let element = target as Element | undefined
    // A frame keeps its events to itself, so entering one is leaving the page.
    if (!element || element.localName === 'iframe') return false
    for (; element && element !== wrapper; element = renderedParent(element)) {
      if (ignore && element.matches?.(ignore)) return false
    }
    return element === wrapper
  }

  /** Without layout, as in jsdom, there is nothing to hit but `fallback`. */
  const elementAt = (x: number, y: number, fallback: unknown): unknown => {
    const root = (wrapper?.getRootNode() ?? view.document) as Document
    if (!root.elementFromPoint) return fallback
    let element = root.elementFromPoint(x, y)
    for (let inner; (inner = element?.shadowRoot?.elementFromPoint(x, y)) && inner !== element;)
      element = inner
    return element
  }

  const end = (id: number | string): void => {
    if (strokes.delete(id)) lift(id)
  }

  const visit = (id: number | string, x: number, y: number, open: boolean): void => {
    if (!open) return end(id)
    strokes.set(id, [x, y])
    move(id, x, y)
  }

  const travel = (
    id: number | string,
    { clientX: x, clientY: y }: Touch | PointerEvent,
    event: Event,
    ignore: string,
  ): void => {
    const [target] = event.composedPath()
    const [fromX, fromY] = strokes.get(id) ?? [x, y]
    const steps = Math.ceil(Math.hypot(x - fromX, y - fromY) / STRIDE)
    if (event.timeStamp - budgetTime > FRAME_MS) {
      budgetTime = event.timeStamp
      budget = HIT_TEST_BUDGET
    }
    if (steps > budget) end(id)
    else {
      budget -= steps
      // A fast move can jump a whole quiet zone with no event on it.
      for (let step = 1; step < steps; step++) {
        const stepX = fromX + ((x - fromX) * step) / steps
        const stepY = fromY + ((y - fromY) * step) / steps
        visit(id, stepX, stepY, isOpen(elementAt(stepX, stepY, target), ignore))
      }
    }
    // A touch, or a pointer with a button down, may report the element where it began.
    visit(id, x, y, isOpen((event as PointerEvent).buttons === 0 ? target : elementAt(x, y, target), ignore))
  }

  // The window hears an event first, but cannot see into a closed shadow root.
  const source = (wrapper?.getRootNode() as ShadowRoot | undefined)?.mode === 'closed' ? wrapper : view

  listen<PointerEvent>(source, 'pointermove pointerout pointerdown pointerup pointercancel', (event) => {
    const { type, pointerType, pointerId, clientX: x, clientY: y } = event
    const options = accepting()
    const press = presses.get(pointerId)
    if (type === 'pointerup' || type === 'pointercancel') presses.delete(pointerId)
    if (!options) return end(pointerType)
    if (pointerType === 'touch' && !options.touch) return

    // A press and release, unlike `click`, comes once for each finger and never from a keyboard or label.
    if (type === 'pointerdown') {
      if (!event.button) presses.set(pointerId, event)
    } else if (type === 'pointerup') {
      const still = press && Math.hypot(x - press.clientX, y - press.clientY) <= STRIDE
      if (still && isOpen(event.composedPath()[0], options.ignore)) tap(x, y)
    } else if (pointerType !== 'touch') {
      if (type === 'pointermove') travel(pointerType, event, event, options.ignore)
      else if (!isOpen(event.relatedTarget, options.ignore)) end(pointerType)
    }
  })

  // Pointer events end when native scrolling begins; touch events go on.
  listen<TouchEvent>(source, 'touchstart touchmove touchend touchcancel', (event) => {
    const options = accepting()
    for (const touch of event.changedTouches ?? []) {
      if (event.type !== 'touchmove' || !options) end(touch.identifier)
      if (options?.touch && /start|move/.test(event.type))
        travel(touch.identifier, touch, event, options.ignore)
    }
  })
}
