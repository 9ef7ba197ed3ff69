import type { Shape } from './shape'
import type { Style } from './style'

const WEIGHTLESS: Style = { gravity: 0, drag: 0, wobble: 0, inks: [] }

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
  /** From 0 to 1. */
  opacity = 0
  /** An index into the effect's `colors`, which wraps around. */
  color = 0
  shape!: Shape
  /** When set, a round-ended line as wide as this particle is drawn to that one, in place of the shape. */
  link!: Particle | undefined
  /** @internal */
  style!: Style

  constructor(x: number = 0, y: number = 0) {
    resetParticle(this, x, y)
  }
}

/** Makes a particle as new: at rest at a point, with a second to live. */
export function resetParticle(particle: Particle, x: number, y: number): Particle {
  particle.x = x
  particle.y = y
  particle.vx = particle.vy = particle.age = particle.rotation = particle.spin = particle.color = 0
  particle.lifespan = particle.scale = particle.opacity = 1
  particle.size = 8
  particle.shape = 'circle'
  particle.link = undefined
  particle.style = WEIGHTLESS
  return particle
}
