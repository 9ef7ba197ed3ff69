import { native } from '../../basics/native'
import type { View } from '../scope'

/** In a layer, an important rule outranks the page's own important ones. */
const NO_CURSOR = '@layer{*,::before,::after,::backdrop{cursor:none!important}}'

/**
 * The result hides the system cursor in a window's document and in the given shadow roots, which the
 * document's rules do not reach. Given nothing, it shows the cursor again.
 */
export function createCursorHider(view: View): (shadowRoots?: readonly ShadowRoot[]) => void {
  let sheet: CSSStyleSheet | undefined
  let styled: (Document | ShadowRoot)[] = []

  const change = (root: Document | ShadowRoot, hide: boolean): void => {
    const others = [...native(root).adoptedStyleSheets].filter((other) => other !== sheet)
    root.adoptedStyleSheets = hide ? [...others, sheet!] : others
  }

  return (shadowRoots) => {
    if (!shadowRoots && !styled.length) return
    if (!sheet) {
      sheet = new view.CSSStyleSheet()
      sheet.replaceSync(NO_CURSOR)
    }
    const wanted = shadowRoots ? [view.document, ...shadowRoots] : []
    for (const root of styled) if (!wanted.includes(root)) change(root, false)
    for (const root of wanted) if (!styled.includes(root)) change(root, true)
    styled = wanted
  }
}
