import type { Point } from '../../actions/index'
import type { BubbleOptions } from '../../options/types'
import type { Behavior } from '../../simulation/behavior'

/**
 * Makes a follower go to each tap and stay there, and ignore a finger that slides. So do those of cursor-effects
 * which listen only to the mouse, since a browser reports a tap as a mouse move too.
 */
export function followingTaps(follower: BubbleOptions): BubbleOptions {
  const follow = follower.behavior as Behavior
  const behavior: Behavior = (context) => {
    const pointer = { ...context.pointer }
    let tap: Readonly<Point> | undefined
    let step: ReturnType<Behavior> | undefined
    return (dt) => {
      const { pointer: real, taps } = context
      const isMouse = real.active && !real.touch
      tap = isMouse ? undefined : (taps[taps.length - 1] ?? tap)
      Object.assign(
        pointer,
        isMouse ? real : { x: tap?.x ?? pointer.x, y: tap?.y ?? pointer.y, active: !!tap },
      )
      if (pointer.active) step ??= follow({ ...context, pointer })
      return !!step?.(dt)
    }
  }
  // A tap may be over before the next frame, and then no pointer would ever arrive to start it.
  return { ...follower, behavior: Object.assign(behavior, { ambient: true, recipe: follow.recipe }) }
}
