import { native } from '../../basics/native'
import type { View } from '../../basics/scope'
import { createMutationObserver, outsideZone } from '../../basics/zone'
import { broadcast } from '../broadcast'
import { isElement, matches } from '../dom'
import { awaitsHydration } from './hydration'
import { isEnabled, sharedSwitch, storeChoice, watchSwitch } from './visitor'

const TOGGLE = '[data-bubbles-toggle]'
/** Nothing tells of hydration, so a button that waits for it is looked at again: every so many milliseconds, so often. */
const RETRY_AFTER = 250
const MOST_RETRIES = 40

const serve = /* @__PURE__ */ broadcast(({ view, listen, onClose }) => {
  const { handledClicks } = sharedSwitch()
  const timers = new Map<Element, number>()
  onClose(() => timers.forEach((timer) => view.clearTimeout(timer)))

  function label(button: Element, retries: number = MOST_RETRIES): void {
    const pressed = `${isEnabled()}`
    view.clearTimeout(timers.get(button))
    timers.delete(button)
    if (button.getAttribute('aria-pressed') === pressed) return
    if (retries && awaitsHydration(button))
      timers.set(
        button,
        outsideZone(() => view.setTimeout(() => label(button, retries - 1), RETRY_AFTER)),
      )
    else button.setAttribute('aria-pressed', pressed)
  }

  function labelWithin(node: Element | Document): void {
    if (matches(node, TOGGLE)) label(node as Element)
    for (const button of native(node).querySelectorAll(TOGGLE)) label(button)
  }

  onClose(watchSwitch(view, () => labelWithin(view.document)))
  labelWithin(view.document)

  const arrivals = createMutationObserver((records) => {
    for (const { type, target, addedNodes } of records) {
      for (const node of type === 'childList' ? addedNodes : [target]) if (isElement(node)) labelWithin(node)
    }
  })
  // A router that morphs the page takes away the label, which the server's markup lacks.
  const attributeFilter = ['data-bubbles-toggle', 'aria-pressed']
  arrivals.observe(view.document, { childList: true, subtree: true, attributeFilter })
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
