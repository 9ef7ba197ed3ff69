import type { Shape } from './shape'
import { NO_TRAITS, type Traits } from './traits'

/** One particle: a plain record that its pool moves and recycles. Units are pixels, seconds and degrees. */
export class Particle {
  declare x: number
  declare y: number
  declare vx: number
  declare vy: number
  declare age: number
  /** `Infinity` for a particle that a behaviour keeps. */
  declare lifespan: number
  /** Diameter at scale 1. */
  declare size: number
  declare scale: number
  declare rotation: number
  /** Degrees a second. */
  declare spin: number
  /** Turns a second of its tumble in depth. */
  declare flip: number
  /** From 0 to 1. */
  declare opacity: number
  /** An index into the effect's `colors`, which wraps around. */
  declare color: number
  /** A random number of its own, from 0 up to 1, which also tells it from the one that it was recycled from. */
  declare seed: number
  declare shape: Shape
  /** When set, a round-ended line as wide as this particle is drawn to that one, in place of the shape. */
  declare link: Particle | undefined
  /** @internal The part of `rotation` that `orient` has added. */
  declare heading: number
  /** @internal */
  declare traits: Traits

  constructor(x: number = 0, y: number = 0) {
    resetParticle(this, x, y)
  }
}

/** Makes a particle as new: at rest at a point, with a second to live. */
export function resetParticle(particle: Particle, x: number, y: number): Particle {
  particle.x = x
  particle.y = y
  particle.vx = 0
  particle.vy = 0
  particle.age = 0
  particle.lifespan = 1
  particle.size = 8
  particle.scale = 1
  particle.rotation = 0
  particle.spin = 0
  particle.flip = 0
  particle.opacity = 1
  particle.color = 0
  particle.seed = 0
  particle.shape = 'circle'
  particle.link = undefined
  particle.heading = 0
  particle.traits = NO_TRAITS
  return particle
}
