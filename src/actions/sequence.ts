import { defineAction, ENDED, TOLERANCE, type Action, type Step } from './action'
import { takeStep, withBudget } from './budget'
import { wholeTimes } from './numbers'

/** The target that suits every one of a list of actions. */
export type TargetOf<A extends readonly Action<never>[]> = {
  [I in keyof A]: A[I] extends Action<infer T> ? (target: T) => void : never
}[number] extends (target: infer T) => void
  ? T
  : never

/** Plays `count` children in turn. Each starts when its time comes, and none is ever rewound. */
function playInTurn<T>(
  target: T,
  count: number,
  duration: number,
  childAt: (index: number) => Action<T>,
): Step {
  let index = 0
  let childBegan = 0
  let step: Step | undefined
  return withBudget((budget, _seconds, run, furthest) => {
    while (index < count) {
      if (!step && !takeStep(budget)) return
      const child = childAt(index)
      const elapsed = Math.max(furthest - childBegan, 0)
      const complete = furthest >= duration || elapsed >= child.duration - TOLERANCE
      step ??= child.start(target)
      const result = step(complete ? child.duration : elapsed, run)
      if (run?.halted() || budget.behind || (!complete && result !== ENDED)) return
      childBegan += complete ? child.duration : elapsed
      step = undefined
      index++
      // A child that ends as soon as it starts would spin an endless repeat within one frame.
      if (count === Infinity && elapsed === 0) return
    }
    return ENDED
  })
}

/** Plays actions one after another. */
export function sequence<A extends Action<never>[]>(...actions: A): Action<TargetOf<A>> {
  const children = actions as Action<unknown>[]
  const duration = children.reduce((sum, child) => sum + child.duration, 0)
  return defineAction<unknown>(
    duration,
    (target) => playInTurn(target, children.length, duration, (index) => children[index]),
    () => sequence(...children.map((child) => child.reverse()).reverse()),
    [sequence, ...children],
  )
}

/** Plays an action `times` times. */
export function repeat<T>(action: Action<T>, times: number): Action<T> {
  if (wholeTimes(times) === Infinity && action.duration <= TOLERANCE) {
    throw new RangeError('bubble-effect: an action that takes no time cannot repeat forever')
  }
  const duration = times > 0 ? action.duration * times : 0
  return defineAction<T>(
    duration,
    (target) => playInTurn(target, times, duration, () => action),
    () => repeat(action.reverse(), times),
    [repeat, action, times],
  )
}

/** Plays an action again and again, until it is cancelled. */
export function repeatForever<T>(action: Action<T>): Action<T> {
  return repeat(action, Infinity)
}
