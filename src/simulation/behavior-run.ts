import type { Point } from '../actions/action'
import type { Scheduler } from '../actions/scheduler'
import { warnOnce } from '../basics/messages'
import { createLauncher, type Launcher } from '../particles/launcher'
import type { Lines } from '../particles/lines'
import type { Look } from '../particles/look'
import { Particle } from '../particles/particle'
import { spawnIn } from '../particles/particle-pool'
import { branchSeed, createRandom } from '../particles/random'
import type { Behavior, BehaviorContext, PageWork } from './behavior'
import { NO_POINTER, type Frame, type Stroke } from './frame'
import type { Layer } from './layer'

/** What behaviours see of their layer. */
export type BehaviorOwner = Readonly<
  Pick<Layer, 'pool' | 'parts' | 'settings' | 'look' | 'seed' | 'isRunning'>
>

/** One run of a behaviour. If it throws, the error is logged, and this run alone ends. */
export class BehaviorRun {
  readonly behavior: Behavior
  readonly #layer: BehaviorOwner
  readonly #context: BehaviorContext
  readonly #launcher: Launcher
  readonly #scheduler: Scheduler | undefined
  /** The particles that it has kept, each with the seed that tells whether it has been recycled since. */
  readonly #kept = new Map<Particle, number>()
  readonly #strokes: Stroke[] = []
  readonly #taps: Point[] = []
  readonly #pageWork: PageWork[] = []
  readonly #birth = { time: 0, age: 0, vx: 0, vy: 0 }
  #step: ((dt: number) => boolean) | undefined
  #hasEnded = false

  constructor(behavior: Behavior, layer: BehaviorOwner, lines: Lines, seed: number, wake: () => void) {
    const join = (work: PageWork): void => {
      this.#pageWork.push(work)
      wake()
    }
    this.behavior = behavior
    this.#layer = layer
    this.#launcher = createLauncher(seed)
    this.#scheduler = layer.parts.scheduler?.(wake)
    this.#context = {
      pool: layer.pool,
      // A behaviour that uses either of these two brings its part.
      scheduler: this.#scheduler!,
      boxes: layer.parts.boxes?.(join, wake) as BehaviorContext['boxes'],
      pointer: { ...NO_POINTER },
      strokes: this.#strokes,
      taps: this.#taps,
      area: { left: 0, top: 0, right: 0, bottom: 0 },
      options: { ...layer.settings },
      random: createRandom(branchSeed(seed, 1)),
      keep: (x, y) => this.#keep(x, y),
      emit: (x, y, age = 0) => this.#emit(x, y, age),
      line: (from, to, opacity, color = 0) => {
        if (!this.#hasEnded) lines.add(from, to, opacity, color)
      },
      join,
      wake,
    }
  }

  /** Steps it at `time` on the layer's clock, and gives whether it still moves anything. */
  step({ dt, area, pointer, strokes, taps }: Frame, time: number): boolean {
    if (this.#hasEnded) return false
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
    return this.#guard(() => {
      this.#step ??= this.behavior(context)
      this.#scheduler?.update(dt)
      return this.#step(dt)
    })
  }

  eachPageWork(visit: (work: PageWork) => void): void {
    if (this.#pageWork.length) this.#guard(() => this.#pageWork.forEach(visit))
  }

  /** Follows the layer's new look. */
  restyle(oldLook: Look): void {
    Object.assign(this.#context.options, this.#layer.settings)
    for (const particle of this.#liveKept()) this.#launcher.dress(particle, this.#layer.look, 0, oldLook)
  }

  end(): void {
    this.#hasEnded = true
    this.#scheduler?.pause()
    for (const particle of this.#liveKept()) particle.lifespan = 0
    this.#context.pool.update(0)
    for (const work of this.#pageWork.splice(0)) work.rest?.('ended')
  }

  #guard(work: () => boolean | void): boolean {
    try {
      return !!work()
    } catch (error) {
      console.error(error)
      this.end()
      return false
    }
  }

  /** After a stop it is still stepped, but makes no particles. */
  #mayAdd(): boolean {
    return this.#layer.isRunning && !this.#hasEnded
  }

  /** Where there can be no particle, the behaviour gets one that is in no pool, and need not care. */
  #keep(x: number, y: number): Particle {
    const pooled = this.#mayAdd() ? spawnIn(this.#context.pool, x, y) : undefined
    if (!pooled && this.#mayAdd())
      warnOnce('keep() found the pool full of kept particles; raise maxParticles')
    const particle = pooled ?? new Particle(x, y)
    this.#launcher.dress(particle, this.#layer.look, this.#birth.time)
    particle.lifespan = pooled ? Infinity : 0
    if (pooled) this.#kept.set(pooled, pooled.seed)
    return particle
  }

  #emit(x: number, y: number, age: number): Particle | undefined {
    if (!this.#mayAdd() || !Number.isFinite(x + y + age)) return
    const particle = spawnIn(this.#context.pool, x, y)
    this.#birth.age = age
    if (particle) this.#launcher.launch(particle, this.#layer.look, this.#birth)
    return particle
  }

  #liveKept(): Particle[] {
    for (const [particle, seed] of this.#kept) {
      if (particle.seed !== seed || particle.lifespan !== Infinity) this.#kept.delete(particle)
    }
    return [...this.#kept.keys()]
  }
}
