import { native } from '../../basics/native'
import type { View } from '../../basics/scope'
import { isElement } from '../dom'
import { createSheet, toggleSheet } from '../sheets'

/** In a layer, an important rule outranks the page's own important ones. */
const NO_CURSOR = '@layer{*,::before,::after,::backdrop{cursor:none!important}}'

/**
 * The result hides the system cursor in a window's document and in the given shadow roots, which the
 * document's rules do not reach. Given nothing, it shows the cursor again.
 */
export function createCursorHider(view: View): (shadowRoots?: readonly ShadowRoot[]) => void {
  let sheet: CSSStyleSheet | undefined
  let styled: (Document | ShadowRoot)[] = []

  return (shadowRoots) => {
    if (!shadowRoots && !styled.length) return
    sheet ??= createSheet(view, NO_CURSOR)
    const wanted = shadowRoots ? [view.document, ...shadowRoots] : []
    for (const root of styled) if (!wanted.includes(root)) toggleSheet(root, sheet, false)
    for (const root of wanted) if (!styled.includes(root)) toggleSheet(root, sheet, true)
    styled = wanted
  }
}

/** Besides `normal`, the blend modes in which a follower can be made to show on every background. */
export const INVERTING_BLENDS = ['difference', 'exclusion']

/**
 * Whether a follower is known to be seen at a pointer. `path` holds what is under that, up to the wrapper,
 * and `level` is the overlay's among those.
 */
export function isSeenOver(
  path: readonly EventTarget[],
  level: number,
  blendMode: string,
  isPage: boolean,
): boolean {
  const covers = (element: Element): boolean =>
    Number(getComputedStyle(element).zIndex) > level || native(element).matches(':modal,:popover-open')
  // Only the page's overlay rises above a dialog that opens after it.
  const isOnTop = (isPage && level === Infinity) || (level >= 0 && !path.filter(isElement).some(covers))
  return isOnTop && (blendMode === 'normal' || INVERTING_BLENDS.includes(blendMode))
}
