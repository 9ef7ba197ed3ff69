import { listOf } from '../basics/list-of'
import type { Particle } from '../particles/particle'
import { lines } from '../parts/lines'
import { defineBehavior } from './define'
import { isNear, walkPath, type LegVisitor } from './path'

export interface PopSettings {
  /** Pixels between the pointer and the rim of a particle. Default 16. */
  radius?: number
}

/** Splashes that show at once; a new one takes the place of the oldest. */
const MOST_SPLASHES = 64
const SPLASH_SECONDS = 0.4
const DROPLETS = 10
/** Seconds for which a particle that the pointer has made is safe from it. */
const GRACE = 0.5

/** The pointer, or a tap, pops the particles that it touches. Each leaves a ring of flying droplets. */
export const pop = /* @__PURE__ */ defineBehavior<PopSettings>(
  'pop',
  { radius: { kind: 'number', min: 0, max: 10000, unit: 'px' } },
  { radius: 16 },
  ({ radius }, context) => {
    const { pool, options, taps, line } = context
    // Lines, not particles: a splash takes no room in the pool, and no behaviour acts on it.
    const splashes = listOf(MOST_SPLASHES, () => ({ x: 0, y: 0, rim: 0, color: 0, age: Infinity }))
    const tail = { x: 0, y: 0 }
    const head = { x: 0, y: 0 }
    /** The seeds of the particles that were born at the pointer. */
    const ownSeeds = new WeakMap<Particle, number>()
    let popped = 0
    let seconds = 0

    const popAlong: LegVisitor = (from, to, start, end) => {
      const hasEmitted = options.trail || (options.burst && taps.length)
      const before = seconds * (1 - start)
      const during = seconds * (end - start)
      for (let index = 0; index < pool.count; index++) {
        const particle = pool.at(index)
        const { x, y, vx, vy, age, seed } = particle
        const rim = Math.abs(particle.size * particle.scale) / 2
        // The leg as the moving particle saw it, so that neither slips past the other between frames.
        const legX = to.x - from.x - vx * during
        const legY = to.y - from.y - vy * during
        if (!isNear(x - vx * before - from.x, y - vy * before - from.y, legX, legY, radius + rim)) continue
        if (hasEmitted && age <= seconds) ownSeeds.set(particle, seed)
        if (age >= particle.lifespan || (age < GRACE && ownSeeds.get(particle) === seed)) continue
        particle.lifespan = 0
        Object.assign(splashes[popped++ % MOST_SPLASHES], { x, y, rim, color: particle.color, age: 0 })
      }
    }

    return (dt) => {
      const poppedBefore = popped
      seconds = dt
      walkPath(context, popAlong)
      for (const tap of taps) popAlong(tap, tap, 1, 1)
      if (popped > poppedBefore) pool.update(0)

      let isShowing = false
      for (const splash of splashes) {
        const { x, y, rim, color } = splash
        const left = 1 - (splash.age += dt) / SPLASH_SECONDS
        if (left <= 0) continue
        isShowing = true
        const flight = 12 + rim * 0.7
        const inner = rim + flight * (1 - left ** 1.5)
        const outer = rim + flight * (1 - left ** 5) + 2 * left
        for (let index = 0; index < DROPLETS; index++) {
          const radians = x + (2 * Math.PI * index) / DROPLETS
          tail.x = x + inner * Math.cos(radians)
          tail.y = y + inner * Math.sin(radians)
          head.x = x + outer * Math.cos(radians)
          head.y = y + outer * Math.sin(radians)
          line(tail, head, 2 * left, color)
        }
      }
      return isShowing
    }
  },
  lines,
)
