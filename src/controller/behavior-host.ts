import { Scheduler } from '../actions/scheduler'
import type { Behavior, BehaviorContext } from '../simulation/behavior'

/** Steps a behaviour, and gives whether it still moves anything. */
export type BehaviorRun = (dt: number) => boolean

/** Starts `behavior` on its first step. If it throws, the error is logged, `onFail` is told, and it is stepped no more. */
export function runBehavior(
  behavior: Behavior,
  context: object,
  wake: () => void,
  onFail: () => void,
): BehaviorRun {
  const scheduler = new Scheduler(wake)
  let step: BehaviorRun | undefined
  return (dt) => {
    try {
      step ??= behavior({ ...context, scheduler } as BehaviorContext)
      scheduler.update(dt)
      return step(dt)
    } catch (error) {
      console.error(error)
      onFail()
      step = () => false
      scheduler.pause()
      return false
    }
  }
}
