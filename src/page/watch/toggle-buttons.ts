import { native } from '../../basics/native'
import { broadcast } from '../broadcast'
import { isElement, matches } from '../dom'
import type { View } from '../scope'
import { isEnabled, storeChoice, theSwitch, watchSwitch } from './visitor'

const TOGGLE = '[data-bubbles-toggle]'

function label(button: Element): void {
  const pressed = `${isEnabled()}`
  if (button.getAttribute('aria-pressed') !== pressed) button.setAttribute('aria-pressed', pressed)
}

function labelWithin(node: Element | Document): void {
  if (matches(node, TOGGLE)) label(node as Element)
  native(node).querySelectorAll(TOGGLE).forEach(label)
}

const serve = /* @__PURE__ */ broadcast(({ view, listen, onClose }) => {
  const { handledClicks } = theSwitch()
  onClose(watchSwitch(view, () => labelWithin(view.document)))
  labelWithin(view.document)

  const arrivals = new MutationObserver((records) => {
    for (const { type, target, addedNodes } of records) {
      for (const node of type === 'childList' ? addedNodes : [target]) if (isElement(node)) labelWithin(node)
    }
  })
  arrivals.observe(view.document, {
    childList: true,
    subtree: true,
    attributeFilter: ['data-bubbles-toggle'],
  })
  onClose(() => arrivals.disconnect())

  // No observer sees into a shadow root: a button there gets its label when a visitor reaches it.
  listen(view, 'click focusin pointerover', (event) => {
    const button = event.composedPath().find((target) => matches(target, TOGGLE))
    if (!button) return
    if (event.type === 'click' && !handledClicks.has(event)) {
      handledClicks.add(event)
      storeChoice(!isEnabled())
    }
    label(button as Element)
  })
})

/** Makes the window's toggle buttons work, until the result is called. */
export function serveToggles(view: View): () => void {
  return serve(view, () => {})
}
