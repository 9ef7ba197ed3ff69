import type { Point } from '../actions/index'
import type { Particle } from '../particles/particle'
import { boxes as boxesPart } from '../parts/boxes'
import type { BehaviorContext } from '../simulation/behavior'
import { defineBehavior } from './define'
import { boxHit, surfaceAt, USUAL_LEDGES, watchGone } from './ledges'
import { isNear, walkPath } from './path'

export interface SettleSettings {
  /** The elements to lie on. Default: images, buttons and `[data-bubbles-settle]`. */
  selector?: string
}

/** A particle that lies on a box, `along` pixels from its left. */
interface Rest {
  id: number
  along: number
  seed: number
  /** The turns of its tumble when it landed. */
  turns: number
  /** What it goes on with when it falls again. */
  flight: Pick<Particle, 'vx' | 'vy' | 'spin' | 'flip' | 'traits'>
}

/** The share of its size by which a particle's centre is above the edge that it lies on. */
const HEIGHT = 0.3
/** Pixels round the pointer that it brushes clear. */
const BRUSH = 24
/** Where a particle waits while its element is out of view. */
const FAR_ABOVE = -1e6

function startSettling(
  { selector }: Required<SettleSettings>,
  context: BehaviorContext,
): (dt: number) => boolean {
  const { pool, boxes, taps, join } = context
  const rests = new Map<Particle, Rest>()
  /** The box that a particle has last fallen off, and must not land on again: its `id` plus the particle's seed. */
  const left = new WeakMap<Particle, number>()

  function release(isLoose: (rest: Rest, particle: Particle) => boolean): void {
    for (const [particle, rest] of rests) {
      if (!isLoose(rest, particle)) continue
      rests.delete(particle)
      if (particle.seed !== rest.seed) continue
      Object.assign(particle, rest.flight)
      left.set(particle, rest.id + rest.seed)
    }
  }

  watchGone(context, selector, (box) => release(({ id }) => id === box.id))
  join({ rest: (cause) => cause === 'ended' && release(() => true) })

  return (dt) => {
    const inView = boxes(selector)
    release(({ seed }, particle) => particle.seed !== seed || particle.age >= particle.lifespan)
    for (let index = 0; inView.length && index < pool.count; index++) {
      const particle = pool.at(index)
      const { x, vx, vy, spin, flip, traits, seed, age, size } = particle
      // Another behaviour may have moved it down a little more than its velocity tells.
      const box = vy > 0 && boxHit(particle, size * HEIGHT, 1.5 * dt, inView)
      if (!box || left.get(particle) === box.id + seed) continue
      rests.set(particle, {
        id: box.id,
        along: x - box.left,
        seed,
        turns: age * flip,
        flight: { vx, vy, spin, flip, traits },
      })
      Object.assign(particle, { vx: 0, vy: 0, spin: 0, traits: { ...traits, gravity: 0, wobble: 0 } })
    }

    const byId = new Map(inView.map((box) => [box.id, box]))
    for (const [particle, { id, along, turns }] of rests) {
      const box = byId.get(id)
      if (box) particle.x = Math.min(box.left + along, box.right)
      particle.y = box ? surfaceAt(box, particle.x) - particle.size * HEIGHT : FAR_ABOVE
      // A tumble goes by age, so this holds it still.
      particle.flip = turns / particle.age || 0
    }
    const brush = (from: Point, to: Point): void =>
      release((_, { x, y, size }) =>
        isNear(x - from.x, y - from.y, to.x - from.x, to.y - from.y, BRUSH + size / 2),
      )
    walkPath(context, brush)
    for (const tap of taps) brush(tap, tap)
    return false
  }
}

/** A falling particle lies on the top edge of a match until its life ends, the pointer brushes it off or the element goes. */
export const settle = /* @__PURE__ */ defineBehavior<SettleSettings>(
  'settle',
  { selector: { kind: 'selector' } },
  { selector: USUAL_LEDGES },
  startSettling,
  boxesPart,
)
