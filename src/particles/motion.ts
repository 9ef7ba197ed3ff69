import { sampleLife } from './life-curve'
import type { Particle } from './particle'
import { hashAt } from './random'

/** Pixels per second that `wobble: 1` adds or takes, sideways, with each kick. */
const WOBBLE_KICK = 1.6
const KICKS_PER_SECOND = 60
/** A sum of frame times that rounds just short of a kick's time has reached it. */
const KICK_TOLERANCE = 1e-6
/** Below this rate, drag would only add rounding errors. */
const LEAST_DRAG = 1e-4

/** What drag makes of a step. It is the same for a whole crowd, so it is worked out once. */
const glide = {
  drag: NaN,
  dt: NaN,
  /** The share of velocity that is left. */
  decay: 0.5,
  /** What one unit of velocity, and one of acceleration, add to the position. */
  coast: 0.5,
  fall: 0.5,
}

function solveGlide(drag: number, dt: number): void {
  glide.drag = drag
  glide.dt = dt
  glide.decay = Math.exp(-drag * dt)
  glide.coast = drag > LEAST_DRAG ? (1 - glide.decay) / drag : dt
  glide.fall = drag > LEAST_DRAG ? (dt - glide.coast) / drag : (dt * dt) / 2
}

/** The kicks fall at fixed ages, and come from the particle's own seed, so its path is the same at any frame rate. */
function wobble(particle: Particle, dt: number): void {
  const { drag, wobble: strength } = particle.traits
  const end = particle.age + dt
  const last = (end * KICKS_PER_SECOND + KICK_TOLERANCE) | 0
  for (let index = ((particle.age * KICKS_PER_SECOND + KICK_TOLERANCE) | 0) + 1; index <= last; index++) {
    const side = ((hashAt((particle.seed * 2 ** 30) | 0, index) >> 28) & 2) - 1
    const kick = side * strength * WOBBLE_KICK
    const since = end - index / KICKS_PER_SECOND
    const decay = drag > LEAST_DRAG ? Math.exp(-drag * since) : 1
    particle.x += kick * (drag > LEAST_DRAG ? (1 - decay) / drag : since)
    particle.vx += kick * decay
  }
}

/** Turns a particle's top to its direction of travel, on top of any other rotation. */
export function orient(particle: Particle): void {
  if (!particle.vx && !particle.vy) return
  const heading = (Math.atan2(particle.vx, -particle.vy) * 180) / Math.PI
  particle.rotation += heading - particle.heading
  particle.heading = heading
}

/** Moves a mortal particle on by `dt` seconds. Gravity and drag are solved exactly, so any step gives the same path. */
export function moveParticle(particle: Particle, dt: number): void {
  const { traits } = particle
  const { gravity, drag, life } = traits
  if (drag !== glide.drag || dt !== glide.dt) solveGlide(drag, dt)

  particle.x += particle.vx * glide.coast
  particle.y += particle.vy * glide.coast + gravity * glide.fall
  particle.vx *= glide.decay
  particle.vy = particle.vy * glide.decay + gravity * glide.coast
  particle.rotation += particle.spin * dt
  if (traits.wobble) wobble(particle, dt)
  if (traits.orient) orient(particle)

  if (life?.moves) sampleLife(life, particle, -1)
  particle.age += dt
  if (life) sampleLife(life, particle, 1)
}
