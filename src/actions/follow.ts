import { clamp } from '../basics/clamp'
import type { Point } from '../basics/point'
import { defineAction, ENDED, type Action } from './action'
import { nonNegative } from './numbers'

/** A rectangle by its edges. An edge that is left out does not limit. */
export interface Bounds {
  left?: number
  top?: number
  right?: number
  bottom?: number
}

export interface FollowOptions {
  /** Seconds in which 63% of the gap is closed. Default 0, which snaps. */
  lag?: number
  /** Added to the leader's position; read each frame. */
  offset?: Point
  /** The target stays inside; read each frame. An inverted axis takes its midpoint. */
  bounds?: Bounds | (() => Bounds)
  /** The action ends when this gives false. */
  while?: () => boolean
}

function confine(value: number, low: number = -Infinity, high: number = Infinity): number {
  return low > high ? (low + high) / 2 : clamp(value, low, high)
}

/** Moves the target towards `leader` until it is cancelled, or `while` turns false. */
export function follow(leader: Readonly<Point>, options: FollowOptions = {}): Action<Point> {
  const { lag = 0, offset, while: keepGoing } = options
  nonNegative('lag', lag)
  return defineAction<Point>(Infinity, (target) => {
    let previous = 0
    return (seconds) => {
      if (keepGoing && !keepGoing()) return ENDED
      const kept = lag ? Math.exp((previous - seconds) / lag) : 0
      const bounds = typeof options.bounds === 'function' ? options.bounds() : options.bounds
      const x = leader.x + (offset?.x ?? 0)
      const y = leader.y + (offset?.y ?? 0)
      target.x = confine(x + (target.x - x) * kept, bounds?.left, bounds?.right)
      target.y = confine(y + (target.y - y) * kept, bounds?.top, bounds?.bottom)
      previous = seconds
    }
  })
}
