import type { Shape } from './shape'
import { NO_TRAITS, type Traits } from './traits'

/** One particle: a plain record that its pool moves and recycles. Units are pixels, seconds and degrees. */
export class Particle {
  x = 0
  y = 0
  vx = 0
  vy = 0
  age = 0
  /** `Infinity` for a particle that a behaviour keeps. */
  lifespan = 0
  /** Diameter at scale 1. */
  size = 0
  scale = 0
  rotation = 0
  /** Degrees a second. */
  spin = 0
  /** Turns a second of its tumble in depth. */
  flip = 0
  /** From 0 to 1. */
  opacity = 0
  /** An index into the effect's `colors`, which wraps around. */
  color = 0
  /** A random number of its own, from 0 up to 1, which also tells it from the one that it was recycled from. */
  seed = 0
  shape!: Shape
  /** When set, a round-ended line as wide as this particle is drawn to that one, in place of the shape. */
  link!: Particle | undefined
  /** @internal The part of `rotation` that `orient` has added. */
  heading = 0
  /** @internal */
  traits!: Traits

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
