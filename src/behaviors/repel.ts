import type { Point } from '../actions/index'
import { clamp } from '../basics/clamp'
import type { Particle } from '../particles/particle'
import { defineBehavior } from './define'
import { isNear, walkPath, type LegVisitor } from './path'

export interface RepelSettings {
  /** Pixels around the pointer. Default 100. */
  radius?: number
  /** A factor; below 0 it attracts. Default 1. */
  strength?: number
}

/** The way that a pushed particle has yet to glide. `seed` tells whether it has been recycled since. */
interface Push extends Point {
  seed: number
}

/** Rates a second at which a resting pointer empties its circle, and at which a particle catches up with its push. */
const PUSH_RATE = 14
const GLIDE_RATE = 7
/** A leg of the path is followed in hops, so many to a radius. */
const HOPS_PER_RADIUS = 12
const MOST_HOPS = 256
/** Hops of all particles together in a leg, which bounds the work on a huge heap. */
const MOST_HOPS_IN_ALL = 1e6
/** Pixels of a push below which it is over. */
const AT_REST = 0.02

/**
 * The pointer pushes particles out of a circle. It shifts them and leaves their velocity alone,
 * so each goes on its way afterwards, whatever the `drag`.
 */
export const repel = /* @__PURE__ */ defineBehavior<RepelSettings>(
  'repel',
  {
    radius: { kind: 'number', min: 1, max: 10000, unit: 'px' },
    strength: { kind: 'number', min: -100, max: 100 },
  },
  { radius: 100, strength: 1 },
  ({ radius, strength }, context) => {
    const { pool } = context
    const pushes = new WeakMap<Particle, Push>()
    let seconds = 0
    let isMoving = false

    function pushOf(particle: Particle): Push {
      let push = pushes.get(particle)
      if (!push) pushes.set(particle, (push = { x: 0, y: 0, seed: NaN }))
      if (push.seed !== particle.seed) push.x = push.y = 0
      push.seed = particle.seed
      return push
    }

    const pushAlong: LegVisitor = (from, to, start, end) => {
      const legX = to.x - from.x
      const legY = to.y - from.y
      const radii = Math.hypot(legX, legY) / radius
      const hops = clamp(
        Math.ceil(radii * HOPS_PER_RADIUS),
        1,
        Math.min(MOST_HOPS, Math.ceil(MOST_HOPS_IN_ALL / pool.count)),
      )
      // Travel counts as well as time, or a fast pointer would be gone before it had moved anything.
      const exposure = Math.abs(strength) * (PUSH_RATE * seconds * (end - start) + radii)
      const share = 1 - Math.exp(-exposure / hops)
      for (let index = 0; index < pool.count; index++) {
        const particle = pool.at(index)
        if (!isNear(particle.x - from.x, particle.y - from.y, legX, legY, 2 * radius)) continue
        const push = pushOf(particle)
        for (let hop = 0.5; hop < hops; hop++) {
          // One that is dead ahead needs a side to go to.
          const x = particle.x + push.x - from.x - (legX * hop) / hops || particle.seed - 0.5
          const y = particle.y + push.y - from.y - (legY * hop) / hops || particle.seed - 0.5
          const distance = Math.sqrt(x * x + y * y)
          if (!(distance > 0 && distance < radius)) continue
          const factor = (share * (radius - distance)) / (strength < 0 ? -radius : distance)
          push.x += x * factor
          push.y += y * factor
          isMoving = true
        }
      }
    }

    return (dt) => {
      seconds = dt
      walkPath(context, pushAlong)
      if (!isMoving) return false
      // The first frame after a sleep has no time, and so shows nothing of what a resting pointer does.
      isMoving = !dt
      const share = 1 - Math.exp(-GLIDE_RATE * dt)
      for (let index = 0; index < pool.count; index++) {
        const particle = pool.at(index)
        const push = pushes.get(particle)
        if (push?.seed !== particle.seed) continue
        if (Math.abs(push.x) + Math.abs(push.y) > AT_REST) isMoving = true
        particle.x += push.x * share
        particle.y += push.y * share
        push.x *= 1 - share
        push.y *= 1 - share
      }
      return isMoving
    }
  },
)
