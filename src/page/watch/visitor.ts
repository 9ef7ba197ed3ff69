import type { View } from '../../basics/scope'
import { addListener } from '../../basics/zone'

const STORAGE_KEY = 'bubble-effect:enabled'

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

export function sharedSwitch(): VisitorSwitch {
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
  return sharedSwitch().enabled
}

export function setEnabled(value: boolean): void {
  sharedSwitch().enabled = !!value
  for (const watcher of [...sharedSwitch().watchers]) watcher()
}

/** The visitor may have chosen, or cleared the choice, in another tab or on the page that they have come back from. */
function followStorage(): void {
  const stored = readStored()
  if (stored === sharedSwitch().stored) return
  sharedSwitch().stored = stored
  setEnabled(stored !== 'false')
}

/** The visitor's own choice, which unlike `setEnabled` holds for later pages too. */
export function storeChoice(value: boolean): void {
  setEnabled(value)
  try {
    localStorage.setItem(STORAGE_KEY, `${isEnabled()}`)
    sharedSwitch().stored = readStored()
  } catch {
    // The choice then lasts as long as the page.
  }
}

/** Calls `onChange` when the switch flips, here or in another tab, until the result is called. */
export function watchSwitch(view: View, onChange: () => void): () => void {
  // Functions of its own, for a set and a window both keep a repeated one only once.
  const watcher = (): void => onChange()
  const follow = (): void => followStorage()
  followStorage()
  sharedSwitch().watchers.add(watcher)
  const undos = ['storage', 'pageshow'].map((type) => addListener(view, type, follow, { passive: true }))
  return () => {
    sharedSwitch().watchers.delete(watcher)
    for (const undo of undos) undo()
  }
}
