import type { Point } from '../actions/action'
import { Scheduler } from '../actions/scheduler'
import { Launcher } from '../particles/launcher'
import type { Lines } from '../particles/lines'
import type { Look } from '../particles/look'
import { Particle } from '../particles/particle'
import type { ParticlePool } from '../particles/particle-pool'
import { branchSeed, createRandom } from '../particles/random'
import type { Behavior, BehaviorContext } from './behavior'
import { NO_POINTER, type Frame, type Stroke } from './frame'

/** What a layer lends to its behaviours. */
export interface Lent {
  pool: ParticlePool
  lines: Lines
  look: Look
  options: BehaviorContext['options']
  seed: number
  /** Asks for a frame. */
  wake(): void
}

/** A new particle, unless the pool is full of kept ones, which never make room. */
export function spawnIn(pool: ParticlePool, x: number, y: number): Particle | undefined {
  return pool.count < pool.capacity || pool.hasMortals ? pool.spawn(x, y) : undefined
}

/** One run of a behaviour. If it throws, the error is logged, and this run alone ends. */
export class BehaviorRun {
  readonly behavior: Behavior
  readonly #context: BehaviorContext
  readonly #launcher: Launcher
  /** The particles that it has kept, each with the seed that tells whether it has been recycled since. */
  readonly #kept = new Map<Particle, number>()
  readonly #strokes: Stroke[] = []
  readonly #taps: Point[] = []
  readonly #birth = { time: 0, age: 0, vx: 0, vy: 0 }
  #step: ((dt: number) => boolean) | undefined
  #state: 'running' | 'draining' | 'ended' = 'running'

  constructor(behavior: Behavior, { pool, lines, look, options, seed, wake }: Lent) {
    this.behavior = behavior
    this.#launcher = new Launcher(look, seed)
    this.#context = {
      pool,
      scheduler: new Scheduler(wake),
      pointer: { ...NO_POINTER },
      strokes: this.#strokes,
      taps: this.#taps,
      area: { left: 0, top: 0, right: 0, bottom: 0 },
      options: { ...options },
      random: createRandom(branchSeed(seed, 1)),
      keep: (x, y) => this.#keep(x, y),
      emit: (x, y, age = 0) => this.#emit(x, y, age),
      line: (from, to, opacity, color = 0) => {
        const line = this.#state === 'ended' ? undefined : lines.add()
        if (!line) return
        line.x1 = from.x
        line.y1 = from.y
        line.x2 = to.x
        line.y2 = to.y
        line.opacity = opacity
        line.color = color
      },
    }
  }

  /** Steps it at `time` on the layer's clock, and gives whether it still moves anything. */
  step({ dt, area, pointer, strokes, taps }: Frame, time: number): boolean {
    if (this.#state === 'ended') return false
    const context = this.#context
    // A pointer that has gone keeps its last position.
    Object.assign(
      context.pointer,
      pointer.active ? pointer : { active: false, down: false, vx: 0, vy: 0, over: null },
    )
    Object.assign(context.area, area)
    this.#strokes.length = 0
    for (const stroke of strokes) this.#strokes.push(stroke)
    this.#taps.length = 0
    for (const tap of taps) this.#taps.push(tap)
    this.#birth.time = time
    try {
      this.#step ??= this.behavior(context)
      context.scheduler.update(dt)
      return this.#step(dt)
    } catch (error) {
      console.error(error)
      this.end()
      return false
    }
  }

  restyle(look: Look, options: Lent['options']): void {
    Object.assign(this.#context.options, options)
    this.#launcher.restyle(look, this.#liveKept())
  }

  /** While it drains it is still stepped, but has no kept particles and makes no new ones. */
  setDraining(draining: boolean): void {
    if (this.#state === 'ended') return
    this.#state = draining ? 'draining' : 'running'
    if (draining) this.#dropKept()
  }

  end(): void {
    this.#state = 'ended'
    this.#context.scheduler.pause()
    this.#dropKept()
  }

  /** Where there can be no particle, the behaviour gets one that is in no pool, and need not care. */
  #keep(x: number, y: number): Particle {
    const pooled = this.#state === 'running' ? spawnIn(this.#context.pool, x, y) : undefined
    const particle = pooled ?? new Particle(x, y)
    this.#launcher.dress(particle, this.#birth.time)
    particle.lifespan = pooled ? Infinity : 0
    if (pooled) this.#kept.set(pooled, pooled.seed)
    return particle
  }

  #emit(x: number, y: number, age: number): Particle | undefined {
    if (this.#state !== 'running' || !Number.isFinite(x + y + age)) return
    const particle = spawnIn(this.#context.pool, x, y)
    this.#birth.age = age
    if (particle) this.#launcher.launch(particle, this.#birth)
    return particle
  }

  #liveKept(): Particle[] {
    for (const [particle, seed] of this.#kept) {
      if (particle.seed !== seed || particle.lifespan !== Infinity) this.#kept.delete(particle)
    }
    return [...this.#kept.keys()]
  }

  #dropKept(): void {
    for (const particle of this.#liveKept()) particle.lifespan = 0
    this.#context.pool.update(0)
  }
}
