import { defineAction, ENDED, TOLERANCE, type Action } from './action'
import { takeStep, withBudget } from './budget'
import { nonNegative, wholeTimes } from './numbers'

export interface TimerOptions {
  /** Seconds between calls. Default 0: once a tick. */
  interval?: number
  /** How many calls to make. Default: no end. */
  times?: number
  /** Seconds before the first call, in place of the first interval. */
  delay?: number
}

/** A repeating callback as an action, so that timers are paused, sped and cancelled like the rest. */
export function timer(
  callback: (dt: number) => void,
  { interval = 0, times = Infinity, delay = interval }: TimerOptions,
): Action<unknown> {
  nonNegative('interval', interval)
  nonNegative('delay', delay)
  wholeTimes(times)
  return defineAction(Infinity, () => {
    let calls = 0
    let previous = 0
    return withBudget((budget, seconds, run) => {
      while (calls < times && !run?.halted() && seconds >= delay + calls * interval - TOLERANCE) {
        if (!takeStep(budget)) return
        const now = interval ? delay + calls * interval : seconds
        calls++
        callback(now - previous)
        previous = now
        if (!interval) break
      }
      return calls >= times ? ENDED : undefined
    })
  })
}
