import type { DateSpan } from '../../basics/date-span'
import { createViewScope, type Scope } from '../../basics/scope'
import { outsideZone } from '../../basics/zone'
import { canShow } from '../can-show'

/** What an effect's own options ask of the moment. */
export interface Conditions {
  media?: string
  dates?: readonly DateSpan[]
}

/** Milliseconds. A timer stands still while a laptop sleeps, so the calendar is not left for longer. */
const LONGEST_WAIT = 60_000

export function isOnDates(dates: readonly DateSpan[], now: Date): boolean {
  const yearly = (now.getMonth() + 1) * 100 + now.getDate()
  return dates.some(([from, to]) => {
    const today = from > 1e4 ? now.getFullYear() * 1e4 + yearly : yearly
    return from <= to ? today >= from && today <= to : today >= from || today <= to
  })
}

function watchCalendar({ view, onClose }: Scope, onNewDay: () => void): void {
  let day = new Date().toDateString()
  let timer = 0
  const wait = (): void => {
    const now = new Date()
    timer = outsideZone(() =>
      view.setTimeout(wait, Math.min(new Date(now).setHours(24, 0, 0, 0) - now.getTime(), LONGEST_WAIT)),
    )
    if (day === now.toDateString()) return
    day = now.toDateString()
    onNewDay()
  }
  wait()
  onClose(() => view.clearTimeout(timer))
}

/** The result tells which of the given conditions fail now, and from then on calls `onChange` when that may have changed. */
export function watchConditions(
  scope: Scope,
  onChange: () => void,
): (conditions: Conditions) => Record<keyof Conditions, boolean> {
  const { view } = scope
  const watchers = createViewScope(view)
  let followed = ''
  scope.onClose(watchers.close)

  return ({ media, dates }) => {
    const wanted = `${media} ${!dates?.length}`
    if (wanted !== followed) {
      followed = wanted
      watchers.close()
      if (media) watchers.listen(view.matchMedia?.(media), 'change', onChange)
      // An app's tests would never run out of timers.
      if (dates?.length && canShow(view)) watchCalendar(watchers, onChange)
    }
    return {
      media: !!media && view.matchMedia?.(media).matches === false,
      dates: !!dates?.length && !isOnDates(dates, new Date()),
    }
  }
}
