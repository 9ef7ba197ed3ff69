import { native } from '../basics/native'

// Opacity and inertness reach a descendant whose `visibility` is `!important`, or that is added later.
const HIDDEN = { visibility: 'hidden', opacity: 0, interactivity: 'inert' }

/**
 * Hides an element from sight, focus and screen readers until the result is called. Animations do it, as they
 * write no attribute that a framework would have to agree with. Test environments lack them, and hide nothing.
 */
export function hide(root: Element): () => void {
  const holds: Animation[] = []
  const hold = (element: Element): void => {
    const animation = native(element).animate([HIDDEN, HIDDEN], { fill: 'forwards' })
    // Or the browser would drop it when a later one covers it, and not bring it back.
    animation.persist?.()
    holds.push(animation)
  }
  const holdVisible = (parent: Element | ShadowRoot | null): void => {
    for (const element of parent ? native(parent).querySelectorAll('*') : []) {
      if (getComputedStyle(element).visibility === 'visible') hold(element)
      holdVisible(element.shadowRoot)
    }
  }
  if (native(root).animate as unknown) {
    hold(root)
    holdVisible(root)
    holdVisible(root.shadowRoot)
  }
  return () => holds.forEach((animation) => animation.cancel())
}
