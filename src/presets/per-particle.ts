// Small behaviours by which a preset treats each particle on its own. They need no pointer, so they work in a burst.
import type { Point } from '../actions/index'
import { coast } from '../basics/drag'
import type { Particle } from '../particles/particle'
import { behaviors } from '../parts/behaviors'
import type { Behavior, BehaviorContext } from '../simulation/behavior'

/** Marks a behaviour as needing no pointer. `update` lets it go on while its recipe is the same. */
export function ambient(recipe: readonly unknown[], behavior: Behavior): Behavior {
  return Object.assign(behavior, { ambient: true, recipe, parts: [behaviors] })
}

/** Calls `touch` once for each new particle, oldest first. It may have flown for a part of a frame. */
export function atBirth(
  name: string,
  touch: (particle: Particle, context: BehaviorContext) => void,
): Behavior {
  return ambient([name], (context) => {
    const { pool } = context
    let lastSeed: number | undefined
    return (dt) => {
      let index = pool.count
      while (index && pool.at(index - 1).age <= dt && pool.at(index - 1).seed !== lastSeed) index--
      for (; index < pool.count; index++) {
        lastSeed = pool.at(index).seed
        touch(pool.at(index), context)
      }
      return false
    }
  })
}

/** Calls `touch` for each particle in each frame, with the seconds of the frame that it has lived through. */
export function inFlight(name: string, touch: (particle: Particle, dt: number) => void): Behavior {
  return ambient([name], ({ pool }) => (dt) => {
    for (let index = 0; index < pool.count; index++) touch(pool.at(index), Math.min(dt, pool.at(index).age))
    return false
  })
}

/** Whether a layer still has the range that its preset chose. A preset must not bend one that the caller gave. */
export function isOwn(range: readonly number[], own: readonly number[]): boolean {
  return range[0] === own[0] && range[1] === own[1]
}

/** Another of a particle's own random numbers, from 0 up to 1, for each `index` from 1 to 3. */
export function chance({ seed }: Particle, index: number): number {
  return (seed * 127 ** index) % 1
}

/** The velocity that a particle set out with, before gravity and drag. */
export function launchOf({ vx, vy, age }: Particle, { gravity, drag }: BehaviorContext['options']): Point {
  const lost = Math.exp(drag * age)
  return { x: vx * lost, y: (vy - gravity * coast(drag, age)) * lost }
}

/** Adds to the velocity that a new particle was launched with, and moves it to where that would have taken it. */
export function push(particle: Particle, radians: number, speed: number, drag: number): void {
  const left = Math.exp(-drag * particle.age)
  const flown = coast(drag, particle.age)
  const vx = Math.cos(radians) * speed
  const vy = Math.sin(radians) * speed
  particle.x += vx * flown
  particle.y += vy * flown
  particle.vx += vx * left
  particle.vy += vy * left
}
