import type { Action, Pose, Step } from '../actions/action'
import { createBudget, spendFrom } from '../actions/budget'
import { listOf } from '../basics/list-of'
import { LIFE_STEPS, type LifeCurve } from './traits'

/** Written out, so that a plain trail ships no actions. */
const GROW = {
  duration: 1,
  start: (pose: Pose) => (seconds: number) => void (pose.scale = 0.2 + seconds),
} as Action<Pose>

const curves = new WeakMap<Action<Pose>, LifeCurve>()

function bake(action: Action<Pose>): LifeCurve {
  const pose: Pose = { x: 0, y: 0, scale: 1, rotation: 0, opacity: 1 }
  const step: Step = action.start(pose)
  const run = {
    halted: () => false,
    beforeCall(): never {
      throw new TypeError('bubble-effect: life cannot hold a call(); it is played once for all particles')
    },
  }
  const poseAt = (index: number): Pose => {
    step((index / LIFE_STEPS) * action.duration, run)
    return { ...pose }
  }
  // One budget for the whole table, also where a user's own action wraps one that loops.
  const poses = spendFrom(createBudget(false), () => listOf(LIFE_STEPS + 1, poseAt))
  return {
    poses,
    peakScale: Math.max(...poses.map(({ scale }) => Math.abs(scale))),
    moves: poses.some(({ x, y, rotation }) => x || y || rotation),
  }
}

/** The curve of a finite action, which is played only the first time. Throws if the action holds a `call`. */
export function lifeCurveOf(action: Action<Pose> = GROW): LifeCurve {
  if (!curves.has(action)) curves.set(action, bake(action))
  return curves.get(action)!
}
