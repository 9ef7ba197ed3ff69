import { defineAction, ENDED, type Action, type Step } from './action'
import { delay } from './leaves'
import { sequence, type TargetOf } from './sequence'

/** Plays actions together, for as long as the longest lasts. */
export function spawn<A extends Action<never>[]>(...actions: A): Action<TargetOf<A>> {
  const children = actions as Action<unknown>[]
  const duration = Math.max(0, ...children.map((child) => child.duration))

  const start = (target: unknown): Step => {
    const steps: (Step | undefined)[] = children.map((child) => child.start(target))
    const lastTimes: number[] = []
    return (seconds, run, furthest = seconds) => {
      let playing = false
      for (let index = 0; index < children.length; index++) {
        const length = children[index].duration
        // Past the end, an overshooting curve carries every child along in proportion.
        const time =
          duration && seconds > duration ? (length * seconds) / duration : Math.min(seconds, length)
        // A child that has finished lets go of its fields, so that a longer one can have them.
        if (time === length && lastTimes[index] === length) continue
        const result = steps[index]?.(time, run, Math.min(furthest, length))
        if (run?.halted()) return
        lastTimes[index] = time
        if (result === ENDED) steps[index] = undefined
        playing ||= !!steps[index] && time < length
      }
      return !playing && duration === Infinity && ENDED
    }
  }

  const reverseToEnd = (child: Action<unknown>): Action<unknown> =>
    child.duration < duration ? sequence(delay(duration - child.duration), child.reverse()) : child.reverse()

  return defineAction<unknown>(duration, start, () => spawn(...children.map(reverseToEnd)), [
    spawn,
    ...children,
  ])
}
