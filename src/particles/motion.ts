import { coast, LEAST_DRAG } from '../basics/drag'
import type { Particle } from './particle'
import { hashAt } from './random'
import { LIFE_STEPS, type LifeCurve } from './traits'

/** Pixels per second that `wobble: 1` adds or takes, sideways, with each kick. */
const WOBBLE_KICK = 1.6
const KICKS_PER_SECOND = 60
/** A sum of frame times that rounds just short of a kick's time has reached it. */
const KICK_TOLERANCE = 1e-6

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
  glide.coast = coast(drag, dt)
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
    const travel = kick * coast(drag, end - index / KICKS_PER_SECOND)
    particle.x += travel
    particle.vx += kick - drag * travel
  }
}

/**
 * Gives a particle the curve's scale and opacity for its age, and adds the curve's position and
 * rotation `weight` times. A weight of -1 takes an earlier sample back out.
 */
export function sampleLife({ poses, moves }: LifeCurve, particle: Particle, weight: number): void {
  const position = (particle.age / particle.lifespan) * LIFE_STEPS
  const index = position < LIFE_STEPS ? position | 0 : LIFE_STEPS - 1
  const share = position - index
  const from = poses[index]
  const to = poses[index + 1]
  particle.scale = from.scale + (to.scale - from.scale) * share
  particle.opacity = from.opacity + (to.opacity - from.opacity) * share
  if (moves) {
    particle.x += (from.x + (to.x - from.x) * share) * weight
    particle.y += (from.y + (to.y - from.y) * share) * weight
    particle.rotation += (from.rotation + (to.rotation - from.rotation) * share) * weight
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
