import { moveParticle } from './motion'
import { Particle, resetParticle } from './particle'
import type { Random } from './random'

/** A bounded set of particles, oldest first. Dead ones are recycled, so a warm pool allocates nothing. */
export class ParticlePool implements Iterable<Particle> {
  /** A ring: the live particles from `#first` on, then the spare ones. It turns only once it is full. */
  #ring: Particle[] = []
  #first = 0
  #count = 0
  #capacity = 1

  constructor(capacity: number = 2000) {
    this.capacity = capacity
  }

  /** The number of live particles. */
  get count(): number {
    return this.#count
  }

  /** The most particles that live at once. Lowering it drops the oldest. */
  get capacity(): number {
    return this.#capacity
  }

  set capacity(value: number) {
    if (!(value >= 1)) throw new RangeError(`bubble-effect: capacity must be 1 or more; got ${value}`)
    this.#capacity = Math.floor(value)
    this.#ring = [...this].slice(-this.#capacity)
    this.#count = this.#ring.length
    this.#first = 0
  }

  /** The live particle at `index`, from 0 (the oldest) to `count - 1`. */
  at(index: number): Particle {
    return this.#ring[this.#slot(index)]
  }

  /** Adds a particle at rest. When the pool is full, the oldest mortal one makes room. */
  spawn(x: number, y: number): Particle {
    if (this.#count < this.#capacity) {
      if (this.#count++ === this.#ring.length) this.#ring.push(new Particle())
    } else {
      let passed = 0
      do this.#first = this.#slot(1)
      while (this.at(this.#count - 1).lifespan === Infinity && ++passed < this.#count)
    }
    return resetParticle(this.at(this.#count - 1), x, y)
  }

  /** Ages and moves the mortal particles by `dt` seconds, and removes those whose time is up. */
  update(dt: number, random: Random = Math.random): void {
    const ring = this.#ring
    let kept = 0
    for (let index = 0; index < this.#count; index++) {
      const slot = this.#slot(index)
      const particle = ring[slot]
      if (particle.age + dt >= particle.lifespan) continue
      if (particle.lifespan === Infinity) particle.age += dt
      else if (dt) moveParticle(particle, dt, random)
      // Swapping keeps the living in order, so that overlaps never flicker, and the dead for reuse.
      const keptSlot = this.#slot(kept++)
      ring[slot] = ring[keptSlot]
      ring[keptSlot] = particle
    }
    this.#count = kept
  }

  /** Removes every particle and lets go of the memory. */
  clear(): void {
    this.#ring = []
    this.#count = this.#first = 0
  }

  *[Symbol.iterator](): Iterator<Particle> {
    for (let index = 0; index < this.#count; index++) yield this.at(index)
  }

  #slot(index: number): number {
    const slot = this.#first + index
    return slot < this.#ring.length ? slot : slot - this.#ring.length
  }
}
