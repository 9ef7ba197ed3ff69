import type { Choices } from '../model/choices'
import { fromQuery, toQuery, type Link } from '../model/query'
import { pushEntry } from './push-entry'

/** Milliseconds. Browsers refuse a history change for every step of a slider. */
const SETTLE_TIME = 150

export interface Address {
  /** Each edit is an entry in the history. Calls in a row with the same `run` are one edit. */
  write(choices: Choices, run?: string): void
  /** The next call begins a new edit, whatever its run. */
  endRun(): void
}

/** Keeps the choices in the address. `onTravel` is told when Back or Forward has brought others. */
export function createAddress(onTravel: (link: Link) => void): Address {
  let query = location.search
  /** The entry also holds what a link leaves out, such as a text that the present shape does not use. */
  let state: { choices: Choices } | null = null
  let lastRun: string | undefined
  /** Arcade mode has an entry of its own, which Back closes. An edit made there belongs to the entry before it too. */
  let queryBeforeArcade: string | undefined
  let timer = 0

  const url = (): URL => Object.assign(new URL(location.href), { search: query })
  function settle(): void {
    clearTimeout(timer)
    if (location.search !== query) history.replaceState({ ...history.state, ...state }, '', url())
  }

  // A link to a part of the page makes an entry too, which must start from the latest query.
  addEventListener('click', settle, { capture: true })
  addEventListener('focusout', settle)
  addEventListener('popstate', (event) => {
    clearTimeout(timer)
    lastRun = undefined
    if (location.search === queryBeforeArcade) settle()
    queryBeforeArcade = undefined
    if (location.search === query) return
    query = location.search
    onTravel(event.state?.choices ? { choices: event.state.choices, refusals: [] } : fromQuery(query))
  })

  return {
    endRun: () => (lastRun = undefined),
    write(choices, run) {
      const next = toQuery(choices)
      if (next === query) return
      if (history.state?.arcade) {
        queryBeforeArcade ??= query
        ;[query, state] = [next, { choices }]
        return settle()
      }
      const goesOn = run && run === lastRun
      if (!goesOn) settle()
      ;[query, state, lastRun] = [next, { choices }, run]
      clearTimeout(timer)
      if (goesOn) timer = setTimeout(settle, SETTLE_TIME)
      else pushEntry(state, query)
    },
  }
}
