import { native } from '../basics/native'
import { addListener, createMutationObserver } from '../basics/zone'

/** Calls `onChange` after nodes have come or gone anywhere in the page, or one of these attributes has changed. Gives its undo. */
export function watchPage(
  onChange: (records: MutationRecord[]) => void,
  attributeFilter: string[],
): () => void {
  const observer = createMutationObserver(onChange)
  observer.observe(document, { childList: true, subtree: true, attributeFilter })
  return () => observer.disconnect()
}

/** Calls `onChange` when a selector may have other matches. A router that morphs the page changes only attributes. */
export function watchMatches(selector: string, onChange: () => void): () => void {
  return watchPage(onChange, [
    'id',
    'class',
    ...[...selector.matchAll(/\[\s*([\w-]+)/g)].map(([, name]) => name),
  ])
}

/** Calls `callback` once the page has loaded, which may be now. Gives its undo. */
export function whenLoaded(callback: () => void): () => void {
  if (native(document).readyState !== 'complete') return addListener(window, 'load', callback, { once: true })
  callback()
  return () => {}
}
