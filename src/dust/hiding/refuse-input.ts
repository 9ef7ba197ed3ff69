import { native } from '../../basics/native'
import { addListener } from '../../basics/zone'

const PRESSES =
  'pointerdown mousedown touchstart click dblclick auxclick contextmenu beforeinput keydown keyup'
const RELEASES = 'pointerup mouseup touchend'
/** These move the focus on, close a dialog, or belong to the browser. */
const FREE_KEYS = /^(Tab|Escape|F\d+|Shift|Control|Alt|Meta)$/

/**
 * Keeps clicks and keys from an element until the result is called. They are stopped at `gate`: the element itself,
 * or the root of its tree, which is also ahead of handlers that capture.
 */
export function refuseInput(element: Element, gate: EventTarget): () => void {
  /** A press from before, such as a swipe that dismissed it, must still end. */
  let isPressed = false
  const refuse = (event: Event): void => {
    const { type, key = '', ctrlKey, metaKey } = event as KeyboardEvent
    if (!event.composedPath().includes(element) || FREE_KEYS.test(key)) return
    if (RELEASES.includes(type) && !isPressed) return
    isPressed ||= type === 'pointerdown'
    event.stopImmediatePropagation()
    // A finger may still scroll the page, and a shortcut is the browser's.
    if (!type.startsWith('touch') && !ctrlKey && !metaKey) event.preventDefault()
  }
  const undos = `${PRESSES} ${RELEASES}`
    .split(' ')
    .map((type) => addListener(gate, type, refuse, { capture: true, passive: type.startsWith('touch') }))
  return () => undos.forEach((undo) => undo())
}

/** The outermost place at which an element's events can be told from others. */
export function outermostGateOf(element: Element): EventTarget {
  const root = native(element).getRootNode()
  return native(root as Document).defaultView ?? root
}
