import { contains } from '../basics/box'
import type { Particle } from '../particles/particle'
import type { ParticlePool } from '../particles/particle-pool'
import type { BehaviorContext } from '../simulation/behavior'
import { defineBehavior } from './define'
import { Sky } from './sky'

export interface ShowerSettings {
  /** Live particles per million px² of the visible area. Default 100. */
  density?: number
  /** Where they come in. Default `'top'`. */
  from?: 'top' | 'bottom' | 'anywhere'
  /** Whether the area is full from the start. Default true. */
  filled?: boolean
}

/** Where and when a particle is due. */
interface Vacancy {
  y: number
  /** Minus the seconds since. */
  left: number
}

/** One of a shower's particles as it was last seen, since the pool recycles it once it is dead. */
interface Drop {
  particle: Particle
  seed: number
  y: number
  vy: number
  /** Seconds that it has to live; once it has ended, minus the seconds since. */
  left: number
}

const HEADINGS = { top: 1, bottom: -1, anywhere: 0 }
/** The margin around the area, in sizes of the largest particle. */
const MARGIN = 0.6
/** Seconds in which the particles of a shower finish when another takes its place. */
const HANDOVER = 0.5

const lastDrops = /* @__PURE__ */ new WeakMap<ParticlePool, Drop[]>()

function isLive({ particle, seed }: Drop): boolean {
  return particle.seed === seed && particle.age < particle.lifespan
}

function follow(particle: Particle, drop: Drop = { particle, seed: 0, y: 0, vy: 0, left: 0 }): Drop {
  drop.particle = particle
  drop.seed = particle.seed
  drop.y = particle.y
  drop.vy = particle.vy
  drop.left = particle.lifespan - particle.age
  return drop
}

function earliestFirst(first: Vacancy, second: Vacancy): number {
  return first.left - second.left
}

function startShower(
  { density, from, filled }: Required<ShowerSettings>,
  context: BehaviorContext,
): (dt: number) => boolean {
  const { pool, area, options, random } = context
  const sky = new Sky(HEADINGS[from], context)
  const covered = { left: 0, top: 0, right: 0, bottom: 0 }
  const drops: Drop[] = []
  const ended: Vacancy[] = []
  /** Particles per px², which is less than `density` asks when the pool is too small. */
  let crowding = 0
  let wanted = 0
  /** How many have been let in, of a shower that starts empty. */
  let admitted = filled ? Infinity : 0

  // Or each change of a setting would lay a whole new shower over the last.
  for (const { particle, left } of lastDrops.get(pool)?.filter(isLive) ?? []) {
    particle.age *= Math.min(HANDOVER / left, 1)
    particle.lifespan = particle.age + Math.min(HANDOVER, left)
    admitted = Infinity
  }

  /** Moves the drops that have died or left to `ended`, each with its time and its successor's height. */
  function findEnded(dt: number): void {
    let kept = 0
    for (const drop of drops) {
      const isAlive = isLive(drop)
      // One that has been brought to rest, as by `settle`, lives on, and another goes on from below it.
      const hasLanded = isAlive && drop.vy > 1 && !drop.particle.vx && !drop.particle.vy
      if (isAlive && !hasLanded) {
        sky.steer(drop.particle, dt)
        follow(drop.particle, drop)
        if (!sky.overshoot(drop.y)) {
          drops[kept++] = drop
          continue
        }
        drop.particle.lifespan = drop.left = 0
      } else if (hasLanded) {
        drop.y += drop.particle.size
        drop.left = 0
      } else if (drop.left <= dt + 1e-9) {
        // It died of age. Its successor goes on from that height, so short lives cover the area too.
        drop.y += sky.meanFall(drop.vy, -drop.left) * drop.left
        drop.left = Math.min(drop.left - dt, 0)
      } else {
        drop.y = sky.edge ?? 0
        drop.left = 0
      }
      const beyond = sky.overshoot(drop.y)
      if (beyond) {
        const since = beyond / sky.meanFall(drop.vy, beyond / drop.vy)
        // One that was pushed out cannot tell when.
        if (since > 0 && since <= dt) drop.left -= since
        drop.y = sky.edge!
      }
      ended.push(drop)
    }
    drops.length = kept
  }

  /** Lets particles in at the pace that a full shower keeps. */
  function admit(dt: number): void {
    const rate = wanted / sky.secondsInView
    const most = Math.ceil(wanted)
    let next = Math.floor(admitted)
    if (admitted < most) admitted = Math.min(admitted + rate * dt, most + 0.999)
    while (++next <= admitted && next <= most)
      ended.push({ y: sky.edge ?? 0, left: (next - admitted) / rate })
  }

  /** Keeps each drop that is in the sky with a chance of `share`, up to `most`. */
  function thin(share: number, most: number): void {
    let kept = 0
    for (const drop of drops) {
      const { particle } = drop
      if (kept < most && contains(sky, particle.x, particle.y) && random() < share) drops[kept++] = drop
      else particle.lifespan = 0
    }
    drops.length = kept
    pool.update(0)
  }

  return (dt) => {
    if (drops.length) lastDrops.set(pool, drops)
    findEnded(dt)
    admit(dt)
    if (ended.length) {
      pool.update(0)
      // In the order of time, so that each draws the same random numbers at any frame rate.
      for (const drop of ended.sort(earliestFirst)) {
        const particle =
          pool.count < pool.capacity && sky.enter(-drop.left, HEADINGS[from] ? drop.y : undefined)
        if (particle) drops.push(follow(particle))
      }
      if (drops.length < pool.count) pool.update(0)
      ended.length = 0
    }

    const size = (area.right - area.left) * (area.bottom - area.top)
    wanted = Math.min((density * size) / 1e6, pool.capacity)
    const margin = options.size[1] * MARGIN
    sky.left = area.left - margin
    sky.top = area.top - margin
    sky.right = area.right + margin
    sky.bottom = area.bottom + margin
    const hasMoved =
      sky.left !== covered.left ||
      sky.top !== covered.top ||
      sky.right !== covered.right ||
      sky.bottom !== covered.bottom
    if (hasMoved) thin(wanted / size / crowding, wanted)
    crowding = wanted / size

    while (drops.length < Math.min(wanted, Math.floor(admitted)) && pool.count < pool.capacity) {
      const particle = sky.scatter(hasMoved ? covered : undefined)
      if (!particle) break
      drops.push(follow(particle))
    }
    // What a stopped shower has lost comes back by the edge too.
    if (!filled && drops.length < Math.min(wanted, admitted - 1)) admitted = drops.length
    if (hasMoved) Object.assign(covered, sky)
    // Once they are in, its particles keep the frames coming.
    return admitted < wanted
  }
}

/** Weather: keeps the visible area filled with particles, which need no pointer. */
export const shower = /* @__PURE__ */ defineBehavior<ShowerSettings>(
  'shower',
  {
    density: { kind: 'number', min: 0, max: 100000 },
    from: { kind: 'choice', choices: ['top', 'bottom', 'anywhere'] },
    filled: { kind: 'choice', choices: [true, false] },
  },
  { density: 100, from: 'top', filled: true },
  startShower,
)
