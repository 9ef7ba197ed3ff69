import { native } from '../../basics/native'
import { broadcast } from '../broadcast'
import { isElement, matches } from '../dom'
import type { View } from '../scope'

const STORAGE_KEY = 'bubble-effect:enabled'
const TOGGLE = '[data-bubbles-toggle]'

/** Every copy of the library on a page shares this, so later releases must keep its shape. */
interface VisitorSwitch {
  enabled: boolean
  /** What storage said when it was last read. */
  stored: string | null
  watchers: Set<() => void>
  /** Every copy hears a click; only the first to do so flips the switch. */
  handledClicks: WeakSet<Event>
}

function readStored(): string | null {
  try {
    return localStorage.getItem(STORAGE_KEY)
  } catch {
    // Storage is blocked, or this is a server.
    return null
  }
}

function theSwitch(): VisitorSwitch {
  const page = globalThis as Record<symbol, VisitorSwitch | undefined>
  const key = Symbol.for('bubble-effect.visitor')
  if (!page[key]) {
    const stored = readStored()
    page[key] = { enabled: stored !== 'false', stored, watchers: new Set(), handledClicks: new WeakSet() }
  }
  return page[key]
}

/** The visitor's switch: on, unless it was set or a choice is stored. */
export function isEnabled(): boolean {
  return theSwitch().enabled
}

export function setEnabled(value: boolean): void {
  theSwitch().enabled = !!value
  for (const watcher of [...theSwitch().watchers]) watcher()
}

/** The visitor may have chosen, or cleared the choice, in another tab or on the page that they have come back from. */
function followStorage(): void {
  const stored = readStored()
  if (stored === theSwitch().stored) return
  theSwitch().stored = stored
  setEnabled(stored !== 'false')
}

function flip(): void {
  setEnabled(!isEnabled())
  try {
    localStorage.setItem(STORAGE_KEY, `${isEnabled()}`)
    theSwitch().stored = readStored()
  } catch {
    // The choice then lasts as long as the page.
  }
}

function label(button: Element): void {
  const pressed = `${isEnabled()}`
  if (button.getAttribute('aria-pressed') !== pressed) button.setAttribute('aria-pressed', pressed)
}

function labelWithin(node: Element | Document): void {
  if (matches(node, TOGGLE)) label(node as Element)
  native(node).querySelectorAll(TOGGLE).forEach(label)
}

const watchSwitch = /* @__PURE__ */ broadcast(({ view, listen, onClose }, tell) => {
  const { watchers, handledClicks } = theSwitch()
  const onFlip = (): void => {
    labelWithin(view.document)
    tell()
  }
  followStorage()
  labelWithin(view.document)
  watchers.add(onFlip)
  onClose(() => watchers.delete(onFlip))
  listen(view, 'storage pageshow', followStorage)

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
      flip()
    }
    label(button as Element)
  })
})

/** Calls `onChange` when the switch flips, and makes the window's toggle buttons work, until the result is called. */
export function watchVisitor(view: View, onChange: () => void): () => void {
  return watchSwitch(view, () => onChange())
}
