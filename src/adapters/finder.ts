import { native } from '../basics/native'
import { watchPage, whenLoaded } from './watch-page'

/** Follows a selector, for an app may render its element late, or replace it. */
export interface Finder {
  readonly selector: string
  /** The first match; while there is none, the last that there was. */
  find(): Element | null
  close(): void
}

/** `onFound` follows the arrival of a new match; `onMissing`, a page that has loaded without any. */
export function createFinder(selector: string, onFound: () => void, onMissing: () => void): Finder {
  let found: Element | null = null

  function find(): Element | null {
    try {
      found = native(document).querySelector(selector) ?? found
    } catch {
      // A selector that cannot be parsed is missing like any other.
    }
    return found
  }

  const undos = [
    watchPage(() => {
      const last = found
      if (!(last && native(last).isConnected) && find() !== last) onFound()
    }),
    whenLoaded(() => {
      if (!found && !find()) onMissing()
    }),
  ]
  return { selector, find, close: () => undos.forEach((undo) => undo()) }
}
