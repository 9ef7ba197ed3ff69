import { defineAction, ENDED, type Action, type Step } from './action'
import { chargeSteps, withBudget } from './budget'
import { delay } from './leaves'
import { sequence, type TargetOf } from './sequence'

/** Plays actions together, for as long as the longest lasts. */
export function spawn<A extends Action<never>[]>(...actions: A): Action<TargetOf<A>> {
  const children = actions as Action<unknown>[]
  const duration = Math.max(0, ...children.map((child) => child.duration))

  const start = (target: unknown): Step => {
    chargeSteps(children.length)
    const steps: (Step | undefined)[] = children.map((child) => child.start(target))
    const lastTimes: number[] = []
    return withBudget((budget, seconds, run, furthest) => {
      let playing = false
      for (let index = 0; index < children.length; index++) {
        const length = children[index].duration
        // Past the end, an overshooting curve carries every child along in proportion.
        const time =
          duration > 0 && seconds > duration ? (length * seconds) / duration : Math.min(seconds, length)
        // A child that has finished lets go of its fields, so that a longer one can have them.
        if (time === length && lastTimes[index] === length) continue
        const result = steps[index]?.(time, run, Math.min(furthest, length))
        if (run?.halted()) return
        // One that is behind has not reached this time yet.
        if (!budget.behind) lastTimes[index] = time
        if (result === ENDED) steps[index] = undefined
        else if (steps[index] && (time < length || budget.behind)) playing = true
      }
      return !playing && duration === Infinity ? ENDED : undefined
    })
  }

  const reverseToEnd = (child: Action<unknown>): Action<unknown> =>
    child.duration < duration ? sequence(delay(duration - child.duration), child.reverse()) : child.reverse()

  return defineAction<unknown>(duration, start, () => spawn(...children.map(reverseToEnd)), [
    spawn,
    ...children,
  ])
}
