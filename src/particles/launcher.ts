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
export class Launcher {
  readonly #random: Random
  /** A second stream, so that setting `flip` or `scatter` changes nothing else about a seeded run. */
  readonly #extras: Random
  #look: Look
  #colorTurn = 0
  #shapeTurn = 0

  constructor(look: Look, seed: number) {
    this.#look = look
    this.#random = createRandom(seed)
    this.#extras = createRandom(branchSeed(seed, 0))
  }

  /** Takes a renewed look, and changes what is new in it on the `kept` particles, and nothing else. */
  restyle(look: Look, kept: readonly Particle[] = []): void {
    const old = this.#look
    const newColors =
      look.settings.colors !== old.settings.colors || look.settings.colorMode !== old.settings.colorMode
    const newShapes = look.shapes !== old.shapes
    const newSize = look.settings.size !== old.settings.size
    this.#look = look
    if (newColors) this.#colorTurn = 0
    if (newShapes) this.#shapeTurn = 0
    for (const particle of kept) {
      particle.traits = look.traits
      if (newSize) particle.size = within(look.settings.size, this.#random)
      if (newColors) this.#giveColor(particle, 0)
      if (newShapes) this.#giveShape(particle)
    }
  }

  /** Gives a new particle its size, colour and shape. */
  dress(particle: Particle, time: number): void {
    const { settings, traits } = this.#look
    particle.traits = traits
    particle.size = within(settings.size, this.#random)
    particle.seed = this.#extras()
    particle.flip = within(settings.flip, this.#extras)
    this.#giveColor(particle, time)
    this.#giveShape(particle)
  }

  /** Dresses a new particle, and sends it on its way. */
  launch(particle: Particle, birth: Readonly<Birth>): void {
    const { settings, traits } = this.#look
    const speed = within(settings.speed, this.#random)
    const radians = (within(settings.angle, this.#random) * Math.PI) / 180
    particle.vx = speed * Math.sin(radians) + birth.vx * settings.inherit
    particle.vy = -speed * Math.cos(radians) + birth.vy * settings.inherit
    particle.spin = within(settings.spin, this.#random)
    particle.lifespan = within(settings.lifespan, this.#random)
    this.dress(particle, birth.time - birth.age)
    this.#displace(particle)
    sampleLife(traits.life, particle, 1)
    if (traits.orient) orient(particle)
    if (birth.age > 0) moveParticle(particle, Math.min(birth.age, particle.lifespan))
  }

  #displace(particle: Particle): void {
    const { scatter } = this.#look.settings
    if (scatter) {
      // Even in distance, not in area, so that the crowd is densest on the path.
      const distance = scatter * this.#extras()
      const radians = 2 * Math.PI * this.#extras()
      particle.x += distance * Math.cos(radians)
      particle.y += distance * Math.sin(radians)
    }
    const offset = particle.shape !== 'circle' && particle.shape.offset
    if (offset) {
      particle.x += offset.x * particle.size
      particle.y += offset.y * particle.size
    }
  }

  #giveColor(particle: Particle, time: number): void {
    const { colors, colorMode } = this.#look.settings
    if (colorMode === 'random') particle.color = Math.floor(this.#random() * colors.length)
    else if (colorMode === 'drift') particle.color = (Math.max(time, 0) * DRIFT_RATE) % colors.length
    else particle.color = this.#colorTurn++ % colors.length
  }

  #giveShape(particle: Particle): void {
    const { shapes } = this.#look
    particle.shape = shapes[this.#shapeTurn++ % shapes.length]
  }
}
