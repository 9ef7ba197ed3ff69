import { defineAction, type Action, type Pose, type Step } from '../actions/action'
import { createBudget, spendFrom } from '../actions/budget'
import { listOf } from '../basics/list-of'
import type { Particle } from './particle'

/** Enough to keep an elastic curve smooth. */
const STEPS = 256

/** A `life` action, played once and kept as a table of poses from birth to death. */
export interface LifeCurve {
  poses: Pose[]
  /** The largest scale on the way, which sets the resolution of a sprite. */
  peakScale: number
  /** False when position and rotation never change, so that sampling can skip them. */
  moves: boolean
}

const GROW = /* @__PURE__ */ defineAction<Pose>(1, (pose) => (seconds) => {
  pose.scale = 0.2 + seconds
})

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
    step((index / STEPS) * action.duration, run)
    return { ...pose }
  }
  // One budget for the whole table, also where a user's own action wraps one that loops.
  const poses = spendFrom(createBudget(false), () => listOf(STEPS + 1, poseAt))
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

/**
 * Gives a particle the curve's scale and opacity for its age, and adds the curve's position and
 * rotation `weight` times. A weight of -1 takes an earlier sample back out.
 */
export function sampleLife({ poses, moves }: LifeCurve, particle: Particle, weight: number): void {
  const position = (particle.age / particle.lifespan) * STEPS
  const index = position < STEPS ? position | 0 : STEPS - 1
  const share = position - index
  const from = poses[index]
  const to = poses[index + 1]
  particle.scale = from.scale + (to.scale - from.scale) * share
  particle.opacity = from.opacity + (to.opacity - from.opacity) * share
  if (moves) {
    particle.x += (from.x + (to.x - from.x) * share) * weight
    particle.y += (from.y + (to.y - from.y) * share) * weight
    particle.rotation += (from.rotation + (to.rotation - from.rotation) * share) * weight
  }
}
