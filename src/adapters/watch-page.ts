import { native } from '../basics/native'

/** Calls `onChange` after nodes have come or gone anywhere in the page. Gives its undo. */
export function watchPage(onChange: (records: MutationRecord[]) => void): () => void {
  const observer = new MutationObserver(onChange)
  observer.observe(document, { childList: true, subtree: true })
  return () => observer.disconnect()
}

/** Calls `callback` once the page has loaded, which may be now. Gives its undo. */
export function whenLoaded(callback: () => void): () => void {
  if (native(document).readyState === 'complete') callback()
  else window.addEventListener('load', callback, { once: true })
  return () => window.removeEventListener('load', callback)
}
