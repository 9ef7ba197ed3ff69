import type { Look, Span } from './look'
import { moveParticle, orient, sampleLife } from './motion'
import type { Particle } from './particle'
import { branchSeed, createRandom, type Random } from './random'

/** Colours of the list that `colorMode: 'drift'` passes in a second. */
const DRIFT_RATE = 1.25

/** The circumstances of a launch. */
export interface Birth {
  /** Seconds on the layer's clock now. */
  time: number
  /** Seconds before now that it is born. */
  age: number
  /** The velocity of its pointer. */
  vx: number
  vy: number
}

function within(span: Span, random: Random): number {
  return span[0] + (span[1] - span[0]) * random()
}

/** One source of particles, with its own random numbers and its own turn of colours and shapes. */
export interface Launcher {
  /** Gives a new particle its size, colour and shape. One that has an `old` look gets only what is new. */
  dress(particle: Particle, look: Look, time: number, old?: Look): void
  /** Dresses a new particle, and sends it on its way. */
  launch(particle: Particle, look: Look, birth: Readonly<Birth>): void
}

export function createLauncher(seed: number): Launcher {
  const random = createRandom(seed)
  /** A second stream, so that setting `flip` or `scatter` changes nothing else about a seeded run. */
  const extras = createRandom(branchSeed(seed, 0))
  let last: Look | undefined
  let colorTurn = 0
  let shapeTurn = 0

  const dress: Launcher['dress'] = (particle, look, time, old) => {
    const { settings, traits, shapes } = look
    const { size, colors, colorMode } = settings
    if (colors !== last?.settings.colors) colorTurn = 0
    if (shapes !== last?.shapes) shapeTurn = 0
    last = look
    particle.traits = traits
    if (size !== old?.settings.size) particle.size = within(size, random)
    if (!old) {
      particle.seed = extras()
      particle.flip = within(settings.flip, extras)
    }
    if (colors !== old?.settings.colors) {
      if (colorMode === 'random') particle.color = Math.floor(random() * colors.length)
      else
        particle.color =
          (colorMode === 'drift' ? Math.max(time, 0) * DRIFT_RATE : colorTurn++) % colors.length
    }
    if (shapes !== old?.shapes) particle.shape = shapes[shapeTurn++ % shapes.length]
  }

  const launch: Launcher['launch'] = (particle, look, birth) => {
    const { settings, traits } = look
    const speed = within(settings.speed, random)
    const radians = (within(settings.angle, random) * Math.PI) / 180
    particle.vx = speed * Math.sin(radians) + birth.vx * settings.inherit
    particle.vy = -speed * Math.cos(radians) + birth.vy * settings.inherit
    particle.spin = within(settings.spin, random)
    particle.lifespan = within(settings.lifespan, random)
    dress(particle, look, birth.time - birth.age)
    if (settings.scatter) {
      // Even in distance, not in area, so that the crowd is densest on the path.
      const distance = settings.scatter * extras()
      const direction = 2 * Math.PI * extras()
      particle.x += distance * Math.cos(direction)
      particle.y += distance * Math.sin(direction)
    }
    const offset = particle.shape !== 'circle' && particle.shape.offset
    if (offset) {
      particle.x += offset.x * particle.size
      particle.y += offset.y * particle.size
    }
    sampleLife(traits.life, particle, 1)
    if (traits.orient) orient(particle)
    if (birth.age > 0) moveParticle(particle, Math.min(birth.age, particle.lifespan))
  }

  return { dress, launch }
}
