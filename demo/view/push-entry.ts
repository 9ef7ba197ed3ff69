/**
 * Adds an entry to the history, with this query. Neither it nor the one before keeps a hash: a step between them would
 * go to that part of the page again, and take the focus there.
 */
export function pushEntry(state: unknown, search: string = location.search): void {
  const url = Object.assign(new URL(location.href), { hash: '' })
  if (location.hash) history.replaceState(history.state, '', url)
  history.pushState(state, '', Object.assign(url, { search }))
}
