import { native } from '../../basics/native'
import { textPainterOf } from '../place/containing'

/** Marks the animations that hide an element, for every copy of the library to know them by. */
const VEIL = 'bubble-effect-veil'

/**
 * Gives an element these styles until the result is called. An animation does that, as it writes no attribute
 * that a framework would have to agree with.
 */
export function impose(element: Element, styles: Keyframe): () => void {
  const animation = native(element).animate([styles, styles], { id: VEIL, fill: 'forwards' })
  // Or the browser would drop it when a later one covers it, and not bring it back.
  animation.persist?.()
  // Not by `cancel`, whose rejection happy-dom reports as unhandled.
  return () => void (animation.effect = null)
}

/** A table paints its collapsed borders itself, whatever its rows' opacity. */
function borderedPartsOf(element: Element): Element[] {
  const { display, borderCollapse } = getComputedStyle(element)
  const isCollapsed = borderCollapse === 'collapse' && display.startsWith('table-')
  return isCollapsed ? [element, ...native(element).querySelectorAll('tr,td,th')] : []
}

/**
 * Hides an element from sight until the result is called. It stays there for the pointer, keys and screen readers,
 * unless an ancestor paints its text, which only visibility stops.
 */
export function veil(element: Element): () => void {
  const lifts = [
    // The mask is for an element whose opacity is `!important`, as a utility class makes it.
    impose(element, { opacity: 0, maskImage: 'linear-gradient(#0000,#0000)' }),
    ...(textPainterOf(element) ? [impose(element, { visibility: 'hidden' })] : []),
    ...borderedPartsOf(element).map((part) => impose(part, { borderColor: 'transparent' })),
  ]
  return () => lifts.forEach((lift) => lift())
}

export function isVeil(animation: Animation): boolean {
  return animation.id === VEIL
}

/** Reads an element as it is without what we have imposed on it. */
export function unveiled<Result>(element: Element, read: () => Result): Result {
  const veils = [element, ...borderedPartsOf(element).slice(1)]
    .flatMap((each) => native(each).getAnimations())
    .filter(isVeil)
  const effects = veils.map(({ effect }) => effect)
  for (const animation of veils) animation.effect = null
  try {
    return read()
  } finally {
    veils.forEach((animation, index) => (animation.effect = effects[index]))
  }
}
