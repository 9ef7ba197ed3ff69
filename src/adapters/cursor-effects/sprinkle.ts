import type { Point } from '../../actions/index'
import type { Particle } from '../../particles/particle'
import type { Behavior, BehaviorContext } from '../../simulation/behavior'
import { FRAMES_PER_SECOND } from './values'

/** Seconds. A frame that comes this much too early still counts, or jitter would halve the rate. */
const EARLY = 0.004

interface Sprinkling {
  /** Seconds to wait after a particle, by a random number. A frame at the least. */
  pause?(random: number): number
  /** Pixels from the pointer. */
  offset?: Readonly<Point>
  onLaunch?(particle: Particle): void
}

/** Where each pointer that moved has come to: the ends of the strokes that no other carries on. */
function endsOf(strokes: BehaviorContext['strokes']): Point[] {
  const ends = new Map<string, Point>()
  for (const { from, to } of strokes) {
    ends.delete(`${from.x} ${from.y}`)
    ends.set(`${to.x} ${to.y}`, to)
  }
  return [...ends.values()]
}

/** One particle for each frame in which a pointer has moved, however far: dense when slow, and sparse when fast. */
export function sprinkle({ pause, offset = { x: 0, y: 0 }, onLaunch }: Sprinkling = {}): Behavior {
  return ({ strokes, emit, random }) => {
    let wait = 0
    return (dt) => {
      wait -= dt
      if (strokes.length && wait <= EARLY) {
        for (const { x, y } of endsOf(strokes)) {
          const particle = emit(x + offset.x, y + offset.y)
          if (particle) onLaunch?.(particle)
        }
        wait = Math.max(pause?.(random()) ?? 0, 1 / FRAMES_PER_SECOND)
      }
      // No time passes while the loop sleeps.
      return wait > EARLY
    }
  }
}
