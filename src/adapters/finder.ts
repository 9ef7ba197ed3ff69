import { native } from '../basics/native'
import { noteLookedUp } from '../page/overlay/hydration'
import { watchMatches, whenLoaded } from './watch-page'

/** Follows a selector, for an app may render its element late, replace it, or turn it into another. */
export interface Finder {
  readonly selector: string
  /** The first match. While there is none, the last that there was, unless that is on the page as something else. */
  find(): Element | null
  close(): void
}

/** `onChange` follows a change of what `find` gives; `onMissing`, a page that has loaded without any match. */
export function createFinder(selector: string, onChange: () => void, onMissing: () => void): Finder {
  let found: Element | null = null
  const isOnPage = (): boolean => !!found && native(found).isConnected

  function find(): Element | null {
    try {
      found = native(document).querySelector(selector) ?? (isOnPage() ? null : found)
      if (found) noteLookedUp(found)
    } catch {
      // A selector that cannot be parsed is missing like any other.
    }
    return found
  }

  const undos = [
    watchMatches(selector, () => {
      const last = found
      if (!(isOnPage() && native(last!).matches(selector)) && find() !== last) onChange()
    }),
    whenLoaded(() => {
      if (!found && !find()) onMissing()
    }),
  ]
  return { selector, find, close: () => undos.forEach((undo) => undo()) }
}
