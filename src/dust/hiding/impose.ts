import { native } from '../../basics/native'

/** Marks the animations that hide an element, for every copy of the library to know them by. */
const VEIL = 'bubble-effect-veil'

/**
 * Gives an element these styles until the result is called. An animation does that, as it writes no attribute
 * that a framework would have to agree with.
 */
export function impose(element: Element, styles: Keyframe, id: string = VEIL): () => void {
  const animation = native(element).animate([styles, styles], { id, fill: 'forwards' })
  // Or the browser would drop it when a later one covers it, and not bring it back.
  animation.persist?.()
  // Not by `cancel`, whose rejection happy-dom reports as unhandled.
  return () => void (animation.effect = null)
}

export function isVeil(animation: Animation): boolean {
  return animation.id === VEIL
}
