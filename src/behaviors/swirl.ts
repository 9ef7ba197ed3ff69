import type { BehaviorContext } from '../simulation/behavior'
import { defineBehavior } from './define'
import { carry } from './swirl-carry'
import { MOST_VORTICES, VortexStreet } from './swirl-street'

export interface SwirlSettings {
  /** The radius of a vortex, in pixels. Default 36. */
  size?: number
  /** How fast the vortices turn; below 0, the other way round. Default 1. */
  strength?: number
}

/** Radians a second at the centre of a new vortex of strength 1. */
const SPIN = 11
/** Travel between two vortices, and how far each is set off from the path, in radii. */
const GAP = 1.95
const OFFSET = 0.45
/** Radians in one step, past which particles would leave their orbits. */
const WIDEST_TURN = 0.25
/** Steps in a frame of `USUAL_FRAME` seconds. A longer frame takes no more, or it would slow the next one further. */
const MOST_STEPS = 4
const USUAL_FRAME = 1 / 60
/** Radians in one frame, whatever the `timeScale`. The flow of a longer frame falls behind. */
const MOST_TURN = 1

/** Gives a step that sheds vortices along the pointer's path, to left and right in turn, and one at each tap. */
function createVortexShedder(
  street: VortexStreet,
  size: number,
  spin: number,
  { pointer, taps, random }: BehaviorContext,
): (dt: number) => void {
  const gap = size * GAP
  const last = { x: 0, y: 0, active: false }
  let travel = gap / 2
  let side = 1
  return (dt) => {
    const dx = pointer.x - last.x
    const dy = pointer.y - last.y
    const length = pointer.active && last.active ? Math.hypot(dx, dy) : 0
    travel = Math.min(travel + length, gap * MOST_VORTICES)
    while (length && travel >= gap) {
      travel -= gap
      side = -side
      const along = 1 - travel / length
      const radius = size * (0.7 + 0.6 * random())
      const aside = (side * radius * OFFSET) / length
      const x = last.x + dx * along - dy * aside
      const y = last.y + dy * along + dx * aside
      street.shed(x, y, radius, side * spin, dt * along)
    }
    for (const { x, y } of taps) street.shed(x, y, size * 1.5, spin / 3, dt)
    last.x = pointer.x
    last.y = pointer.y
    last.active = pointer.active
  }
}

/** The pointer sheds vortices, which carry particles along and go on turning after it has left. */
export const swirl = /* @__PURE__ */ defineBehavior<SwirlSettings>(
  'swirl',
  {
    size: { kind: 'number', min: 4, max: 1000, unit: 'px' },
    strength: { kind: 'number', min: -10, max: 10 },
  },
  { size: 36, strength: 1 },
  ({ size, strength }, context) => {
    const longestStep = WIDEST_TURN / Math.abs(SPIN * strength)
    const { pool } = context
    const street = new VortexStreet(size)
    const shed = createVortexShedder(street, size, SPIN * strength, context)
    return (dt) => {
      shed(dt)
      // The loop may now sleep, and vortices would wait in it unchanged.
      if (!pool.count) street.vortices.length = 0
      const steps = Math.min(Math.ceil(Math.min(dt, USUAL_FRAME) / longestStep), MOST_STEPS)
      const span = Math.min(dt, (longestStep * MOST_TURN) / WIDEST_TURN) / steps
      street.field.isWide = span > longestStep
      for (let left = steps - 1; left >= 0 && street.vortices.length; left--) {
        street.advance(dt / steps, span)
        carry(context, street.field, size, span, (left * dt) / steps)
      }
      return !!strength && street.vortices.length > 0
    }
  },
)
