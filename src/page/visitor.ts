import type { Scope } from './scope'

const STORAGE_KEY = 'bubble-effect:enabled'
const TOGGLE = '[data-bubbles-toggle]'

const watchers = new Set<() => void>()
/** Every effect hears a click; only the first to do so flips the switch. */
const handledClicks = new WeakSet<Event>()
let enabled: boolean | undefined
/** What storage said when it was last read. */
let stored: string | null | undefined

function readStored(): string | null {
  try {
    return localStorage.getItem(STORAGE_KEY)
  } catch {
    // Storage is blocked, or this is a server.
    return null
  }
}

/** The visitor's switch: on, unless it was set or a choice is stored. */
export function isEnabled(): boolean {
  return (enabled ??= (stored = readStored()) !== 'false')
}

export function setEnabled(value: boolean): void {
  enabled = !!value
  for (const watcher of [...watchers]) watcher()
}

/** Calls `onChange` when the switch flips, and makes the page's toggle buttons work. */
export function watchVisitor({ view, listen, onClose }: Scope, onChange: () => void): void {
  const label = (button: Element): void => button.setAttribute('aria-pressed', `${isEnabled()}`)
  const labelAll = (): void => view.document.querySelectorAll(TOGGLE).forEach(label)
  const watcher = (): void => {
    labelAll()
    onChange()
  }
  labelAll()
  watchers.add(watcher)
  onClose(() => watchers.delete(watcher))
  listen(view, 'DOMContentLoaded', labelAll)
  // The visitor may have chosen in another tab, or on the page that they have come back from.
  listen(view, 'storage pageshow', () => {
    const choice = readStored()
    if (choice && stored !== undefined && choice !== stored) setEnabled((stored = choice) !== 'false')
  })

  // A button that was rendered later, or in a shadow root, gets its label when a visitor reaches it.
  listen(view, 'click focusin pointerover', (event) => {
    const button = (event.composedPath() as Element[]).find((node) => node.matches?.(TOGGLE))
    if (!button) return
    if (event.type === 'click' && !handledClicks.has(event)) {
      handledClicks.add(event)
      setEnabled(!isEnabled())
      try {
        localStorage.setItem(STORAGE_KEY, `${enabled}`)
        stored = readStored()
      } catch {
        // The choice then lasts as long as the page.
      }
    }
    label(button)
  })
}
