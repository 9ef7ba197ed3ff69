import type { Action, Pose } from '../actions/action'

/**
 * A life that takes one share of its time to appear, and another to go. It is written out, so that confetti and
 * weather ship no actions.
 */
export function fading(shareIn: number, shareOut: number): Action<Pose> {
  const ramp = (seconds: number, share: number): number => (seconds < share ? seconds / share : 1)
  const action = {
    duration: 1,
    start: (pose: Pose) => (seconds: number) =>
      void (pose.opacity = ramp(seconds, shareIn) * ramp(1 - seconds, shareOut)),
    reverse: () => fading(shareOut, shareIn),
    recipe: [fading, shareIn, shareOut],
  }
  return action
}
