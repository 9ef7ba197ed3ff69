import { native } from '../../basics/native'
import { outsideZone } from '../../basics/zone'
import { textPainterOf } from '../place/containing'
import { impose } from './impose'
import { veil } from './veil'

// Visibility does it in every engine. Inertness, where there is that, also reaches a descendant whose visibility is `!important`.
const OUT_OF_REACH = { visibility: 'hidden', interactivity: 'inert' }

/** Descendants beyond which their styles are read later, by when the caller may have removed them all. */
const MANY_ELEMENTS = 2000

/** Under `transition: all`, descendants would come back one generation after another, and be missing from a copy. */
export function finishAppearing(root: Element): void {
  const running = native(root)
    .getAnimations({ subtree: true })
    .filter((animation) => (animation as CSSTransition).transitionProperty === 'visibility')
  for (const transition of running) transition.finish()
  if (running.length) finishAppearing(root)
}

/** Hides an element from sight, focus and screen readers until the result is called. It keeps its room. */
export function hide(root: Element): () => void {
  // A veil over text that an ancestor paints would not follow a later change of layout.
  const lifts = [...(textPainterOf(root) ? [] : [veil(root)]), impose(root, OUT_OF_REACH)]
  const hideVisible = (parent: Element | ShadowRoot | null): void => {
    const elements = parent ? native(parent).querySelectorAll('*') : []
    const check = (): void => {
      if (!lifts.length || !native(root).isConnected) return
      for (const element of elements) {
        if (getComputedStyle(element).visibility === 'visible') lifts.push(impose(element, OUT_OF_REACH))
        hideVisible(element.shadowRoot)
      }
    }
    if (elements.length > MANY_ELEMENTS) outsideZone(() => setTimeout(check))
    else check()
  }
  hideVisible(root)
  hideVisible(root.shadowRoot)
  return () => {
    for (const lift of lifts.splice(0)) lift()
    finishAppearing(root)
  }
}
