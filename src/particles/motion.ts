import { sampleLife } from './life-curve'
import type { Particle } from './particle'
import type { Random } from './random'

/** Pixels per second that `wobble: 1` adds or takes, sideways, each 1/60 s. */
const WOBBLE_KICK = 1.6

/** Moves a mortal particle on by `dt` seconds. Gravity and drag are solved exactly, so any step gives the same path. */
export function moveParticle(particle: Particle, dt: number, random: Random): void {
  const { gravity, drag, wobble, life } = particle.style
  const decay = drag ? Math.exp(-drag * dt) : 1
  // What one unit of velocity, and one of acceleration, add to the position during the step.
  const drags = drag > 1e-4
  const coast = drags ? (1 - decay) / drag : dt
  const fall = drags ? (dt - coast) / drag : (dt * dt) / 2
  // A random walk spreads with the root of time. The kick counts from the middle of the step.
  const kick = wobble * WOBBLE_KICK * Math.sqrt(60 * dt) * (Math.floor(random() * 2) * 2 - 1)

  particle.x += (particle.vx + kick / 2) * coast
  particle.y += particle.vy * coast + gravity * fall
  particle.vx = particle.vx * decay + kick
  particle.vy = particle.vy * decay + gravity * coast
  particle.rotation += particle.spin * dt

  if (life?.moves) sampleLife(life, particle.age / particle.lifespan, particle, -1)
  particle.age += dt
  if (life) sampleLife(life, particle.age / particle.lifespan, particle, 1)
}
