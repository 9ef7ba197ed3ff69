import { native } from '../../basics/native'
import { textPainterOf } from '../place/containing'
import { impose, isVeil } from './impose'
import { hidePaintedText, HOLE } from './painted-text'

/** A table paints its collapsed borders itself, whatever its rows' opacity. */
function borderedPartsOf(element: Element): Element[] {
  const { display, borderCollapse } = getComputedStyle(element)
  const isCollapsed = borderCollapse === 'collapse' && display.startsWith('table-')
  return isCollapsed ? [element, ...native(element).querySelectorAll('tr,td,th')] : []
}

/** Hides an element from sight until the result is called. It stays there for the pointer, keys and screen readers. */
export function veil(element: Element): () => void {
  const painter = textPainterOf(element)
  if (painter) return hidePaintedText(element, painter)
  const lifts = [
    // The mask is for an element whose opacity is `!important`, as a utility class makes it.
    impose(element, { opacity: 0, maskImage: 'linear-gradient(#0000,#0000)' }),
    ...borderedPartsOf(element).map((part) => impose(part, { borderColor: 'transparent' })),
  ]
  return () => lifts.forEach((lift) => lift())
}

/** Shows an element at this opacity until the result is called. Text that an ancestor paints is shown whole. */
export function fade(element: Element, opacity: number): () => void {
  // An opacity does not fade such text, and has Chromium paint it in the wrong place.
  return textPainterOf(element) ? () => {} : impose(element, { opacity })
}

/** Reads an element as it is without what we have imposed on it. */
export function unveiled<Result>(element: Element, read: () => Result): Result {
  const veils = [element, ...borderedPartsOf(element).slice(1)]
    .flatMap((each) => native(each).getAnimations())
    .filter(isVeil)
  const painter = textPainterOf(element)
  if (painter)
    veils.push(
      ...native(painter)
        .getAnimations()
        .filter(({ id }) => id === HOLE),
    )
  const effects = veils.map(({ effect }) => effect)
  for (const animation of veils) animation.effect = null
  try {
    return read()
  } finally {
    veils.forEach((animation, index) => (animation.effect = effects[index]))
  }
}
