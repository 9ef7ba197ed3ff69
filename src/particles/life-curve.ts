import type { Action, Pose, Step } from '../actions/action'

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

/** Plays a finite action on a scratch pose. Throws if the action holds a `call`. */
export function bakeLife(action: Action<Pose>): LifeCurve {
  const pose: Pose = { x: 0, y: 0, scale: 1, rotation: 0, opacity: 1 }
  const step: Step = action.start(pose)
  const run = {
    halted: () => false,
    beforeCall(): never {
      throw new TypeError('bubble-effect: life cannot hold a call(); it is played once for all particles')
    },
  }
  const poses = Array.from({ length: STEPS + 1 }, (_, index) => {
    step((index / STEPS) * action.duration, run)
    return { ...pose }
  })
  return {
    poses,
    peakScale: Math.max(...poses.map(({ scale }) => Math.abs(scale))),
    moves: poses.some(({ x, y, rotation }) => x || y || rotation),
  }
}

/**
 * Gives `target` the curve's scale and opacity at `progress` (0 to 1), and adds its position and
 * rotation `weight` times. A weight of -1 takes an earlier sample back out.
 */
export function sampleLife(
  { poses, moves }: LifeCurve,
  progress: number,
  target: Pose,
  weight: number,
): void {
  const index = Math.min(Math.floor(progress * STEPS), STEPS - 1)
  const share = progress * STEPS - index
  const from = poses[index]
  const to = poses[index + 1]
  target.scale = from.scale + (to.scale - from.scale) * share
  target.opacity = from.opacity + (to.opacity - from.opacity) * share
  if (moves) {
    target.x += (from.x + (to.x - from.x) * share) * weight
    target.y += (from.y + (to.y - from.y) * share) * weight
    target.rotation += (from.rotation + (to.rotation - from.rotation) * share) * weight
  }
}
