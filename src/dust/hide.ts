import { native } from '../basics/native'
import { viewOf } from '../basics/scope'

// Opacity and inertness reach a descendant whose `visibility` is `!important`, or that is added later.
const HIDDEN = { visibility: 'hidden', opacity: 0, interactivity: 'inert' }

/** Descendants beyond which their styles are read later, by when the caller may have removed them all. */
const MANY_ELEMENTS = 2000

/** For each document or shadow root with hidden elements, its one observer and what to call when each is removed. */
const watches = new WeakMap<Node, { observer: MutationObserver; hidden: Map<Element, () => void> }>()

/** Calls `onRemoved` if an element leaves the page before the result is called. */
function watchRemoval(element: Element, onRemoved: () => void): () => void {
  const tree = native(element).getRootNode()
  const { observer, hidden } = watches.get(tree) ?? {
    hidden: new Map<Element, () => void>(),
    observer: new (viewOf(element).MutationObserver)(() => {
      for (const [each, tell] of hidden) if (!native(each).isConnected) tell()
    }),
  }
  watches.set(tree, { observer, hidden: hidden.set(element, onRemoved) })
  observer.observe(tree, { childList: true, subtree: true })
  return () => {
    if (hidden.delete(element) && !hidden.size) observer.disconnect()
  }
}

/** Under `transition: all`, descendants would come back one generation after another, and be missing from a sketch. */
function finishAppearing(root: Element): void {
  const running = (native(root).getAnimations?.({ subtree: true }) ?? []).filter(
    (animation) => (animation as CSSTransition).transitionProperty === 'visibility',
  )
  for (const transition of running) transition.finish()
  if (running.length) finishAppearing(root)
}

/**
 * Hides an element from sight, focus and screen readers until the result is called, and tells if it leaves the page
 * before that. Animations do it, as they write no attribute that a framework would have to agree with. jsdom lacks
 * them, and hides nothing.
 */
export function hide(root: Element, onRemoved: () => void): (() => void) | undefined {
  if (!(native(root).animate as unknown)) return
  const holds: Animation[] = []
  const hold = (element: Element): void => {
    const animation = native(element).animate([HIDDEN, HIDDEN], { fill: 'forwards' })
    // Or the browser would drop it when a later one covers it, and not bring it back.
    animation.persist?.()
    holds.push(animation)
  }
  const holdVisible = (parent: Element | ShadowRoot | null): void => {
    const elements = parent ? native(parent).querySelectorAll('*') : []
    const check = (): void => {
      if (!holds.length || !native(root).isConnected) return
      for (const element of elements) {
        if (getComputedStyle(element).visibility === 'visible') hold(element)
        holdVisible(element.shadowRoot)
      }
    }
    if (elements.length > MANY_ELEMENTS) setTimeout(check)
    else check()
  }
  const unwatch = watchRemoval(root, onRemoved)
  hold(root)
  holdVisible(root)
  holdVisible(root.shadowRoot)
  return () => {
    unwatch()
    // Not by `cancel`, whose rejection happy-dom reports as unhandled.
    for (const animation of holds.splice(0)) animation.effect = null
    finishAppearing(root)
  }
}
