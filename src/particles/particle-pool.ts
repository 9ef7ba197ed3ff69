import { moveParticle } from './motion'
import { Particle, resetParticle } from './particle'

/** Particles made per live one, while the capacity allows. The slack is what lets reuse go in order. */
const SLACK = 1.5

/** A bounded set of particles, oldest first. Dead ones are recycled, so a warm pool allocates nothing. */
export class ParticlePool implements Iterable<Particle> {
  /**
   * Every particle, in the order made; a dead one has an infinite age. They are reused in that order
   * too, so that a walk by age is a walk through memory, which is several times faster than hopping.
   */
  #store: Particle[] = []
  #cursor = 0
  /** The live particles, from `#first` on and around. It turns only once the pool has been full. */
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
    this.#restock([...this].slice(-value))
    this.#capacity = Math.floor(value)
  }

  /** @internal Whether any live particle will die by itself. */
  get hasMortals(): boolean {
    for (let index = this.#count - 1; index >= 0; index--) {
      if (this.at(index).lifespan < Infinity) return true
    }
    return false
  }

  /** The live particle at `index`, from 0 (the oldest) to `count - 1`. */
  at(index: number): Particle {
    return this.#ring[this.#slot(index)]
  }

  /** Adds a particle at rest. When the pool is full, the oldest mortal one makes room. */
  spawn(x: number, y: number): Particle {
    const store = this.#store
    if (this.#count < this.#capacity) {
      if (store.length < Math.min((this.#count + 1) * SLACK, this.#capacity)) {
        this.#cursor = store.length
        store.push(new Particle())
      } else {
        while (store[this.#cursor].age < Infinity) this.#cursor = (this.#cursor + 1) % store.length
      }
      this.#ring[this.#slot(this.#count++)] = store[this.#cursor]
    } else {
      // Each turn of the ring makes the oldest the newest.
      for (let turns = 0; turns < this.#count; turns++) {
        this.#first = this.#slot(1)
        if (this.at(this.#count - 1).lifespan < Infinity) break
      }
    }
    return resetParticle(this.at(this.#count - 1), x, y)
  }

  /** Ages and moves the mortal particles by `dt` seconds, and removes those whose time is up. */
  update(dt: number): void
  /** @deprecated `random` is not used: each particle has a seed of its own. */
  update(dt: number, random?: () => number): void
  update(dt: number): void {
    let kept = 0
    for (let index = 0; index < this.#count; index++) {
      const particle = this.at(index)
      if (!(particle.age + dt < particle.lifespan)) {
        particle.age = Infinity
        continue
      }
      if (particle.lifespan === Infinity) particle.age += dt
      else if (dt) moveParticle(particle, dt)
      // The living stay in order, so that overlaps never flicker.
      this.#ring[this.#slot(kept++)] = particle
    }
    this.#count = kept
  }

  /** Removes every particle and lets go of the memory. */
  clear(): void {
    this.#restock([])
  }

  *[Symbol.iterator](): Iterator<Particle> {
    for (let index = 0; index < this.#count; index++) yield this.at(index)
  }

  #restock(live: Particle[]): void {
    this.#ring = live
    this.#store = [...live]
    this.#count = live.length
    this.#first = 0
    this.#cursor = 0
  }

  #slot(index: number): number {
    const slot = this.#first + index
    return slot < this.#capacity ? slot : slot - this.#capacity
  }
}

/** A new particle, unless the pool is full of kept ones, which never make room. */
export function spawnIn(pool: ParticlePool, x: number, y: number): Particle | undefined {
  return pool.count < pool.capacity || pool.hasMortals ? pool.spawn(x, y) : undefined
}
