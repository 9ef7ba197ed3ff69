import type { Shape } from './shape'
import type { Style } from './style'

const WEIGHTLESS: Style = { gravity: 0, drag: 0, wobble: 0, inks: [] }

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
  /** From 0 to 1. */
  declare opacity: number
  /** An index into the effect's `colors`, which wraps around. */
  declare color: number
  declare shape: Shape
  /** When set, a round-ended line as wide as this particle is drawn to that one, in place of the shape. */
  declare link: Particle | undefined
  /** @internal */
  declare style: Style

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
