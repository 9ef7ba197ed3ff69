/** Milliseconds. Browsers refuse a history change for every step of a slider. */
const SETTLE_TIME = 150

/**
 * Gives the function that writes a query into the address. Each edit is an entry in the history; calls in a row
 * with the same `edit` are one. `onTravel` is told when Back or Forward has brought another query.
 */
export function createAddress(onTravel: (query: string) => void): (query: string, edit?: string) => void {
  let wanted = location.search
  let lastEdit: string | undefined
  let timer = 0

  const url = (): URL => Object.assign(new URL(location.href), { search: wanted })
  function settle(): void {
    clearTimeout(timer)
    if (location.search !== wanted) history.replaceState(null, '', url())
  }

  // A link to a part of the page makes an entry too, which must start from the latest query.
  addEventListener('click', settle, { capture: true })
  addEventListener('popstate', () => {
    clearTimeout(timer)
    lastEdit = undefined
    if (location.search !== wanted) onTravel((wanted = location.search))
  })

  return (query, edit) => {
    if (query === wanted) return
    if (edit && edit === lastEdit) {
      wanted = query
      clearTimeout(timer)
      timer = setTimeout(settle, SETTLE_TIME)
    } else {
      settle()
      wanted = query
      history.pushState(null, '', url())
    }
    lastEdit = edit
  }
}
