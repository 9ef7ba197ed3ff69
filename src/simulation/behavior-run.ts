import type { Scheduler } from '../actions/scheduler'
import { warnOnce } from '../basics/messages'
import type { Part } from '../basics/part'
import type { Point } from '../basics/point'
import { createLauncher } from '../particles/launcher'
import type { Lines } from '../particles/lines'
import type { Look } from '../particles/look'
import { Particle } from '../particles/particle'
import { spawnIn, type ParticlePool } from '../particles/particle-pool'
import { branchSeed, createRandom } from '../particles/random'
import type { Behavior, BehaviorContext } from './behavior'
import { NO_POINTER, type Frame, type Stroke } from './frame'
import type { LayerSettings } from './layer-settings'
import type { PageWork } from './page-work'

/** The optional parts that fill in a behaviour's context. */
export interface ContextParts extends Part {
  scheduler?(wake: () => void): Scheduler
  boxes?(join: BehaviorContext['join'], wake: () => void): BehaviorContext['boxes']
}

/** What behaviours see of their layer. */
export interface BehaviorOwner {
  readonly pool: ParticlePool
  readonly parts: ContextParts
  readonly settings: Readonly<LayerSettings>
  readonly look: Look
  readonly seed: number
  readonly isRunning: boolean
}

/** One run of a behaviour. If it throws, the error is logged, and this run alone ends. */
export interface BehaviorRun {
  readonly behavior: Behavior
  /** Steps it at `time` on the layer's clock, and gives whether it still moves anything. */
  step(frame: Frame, time: number): boolean
  eachPageWork(visit: (work: PageWork) => void): void
  /** Follows the layer's new look. */
  restyle(oldLook: Look): void
  end(): void
}

export function createBehaviorRun(
  behavior: Behavior,
  layer: BehaviorOwner,
  lines: Lines,
  seed: number,
  wake: () => void,
): BehaviorRun {
  const launcher = createLauncher(seed)
  const scheduler = layer.parts.scheduler?.(wake)
  /** The particles that it has kept, each with the seed that tells whether it has been recycled since. */
  const kept = new Map<Particle, number>()
  const strokes: Stroke[] = []
  const taps: Point[] = []
  const pageWork: PageWork[] = []
  const birth = { time: 0, age: 0, vx: 0, vy: 0 }
  let advance: ((dt: number) => boolean) | undefined
  let hasEnded = false
  const context: BehaviorContext = {
    pool: layer.pool,
    // A behaviour that uses either of these two brings its part.
    scheduler: scheduler!,
    boxes: layer.parts.boxes?.(join, wake) as BehaviorContext['boxes'],
    pointer: { ...NO_POINTER },
    strokes,
    taps,
    area: { left: 0, top: 0, right: 0, bottom: 0 },
    options: { ...layer.settings },
    random: createRandom(branchSeed(seed, 1)),
    keep,
    emit,
    line: (from, to, opacity, color = 0) => {
      if (!hasEnded) lines.add(from, to, opacity, color)
    },
    join,
    wake,
  }

  function join(work: PageWork): void {
    pageWork.push(work)
    wake()
  }

  function guard(work: () => boolean | void): boolean {
    try {
      return !!work()
    } catch (error) {
      console.error(error)
      run.end()
      return false
    }
  }

  /** After a stop it is still stepped, but makes no particles. */
  function mayAdd(): boolean {
    return layer.isRunning && !hasEnded
  }

  /** Where there can be no particle, the behaviour gets one that is in no pool, and need not care. */
  function keep(x: number, y: number): Particle {
    const pooled = mayAdd() ? spawnIn(context.pool, x, y) : undefined
    if (!pooled && mayAdd()) warnOnce('keep() found the pool full of kept particles; raise maxParticles')
    const particle = pooled ?? new Particle(x, y)
    launcher.dress(particle, layer.look, birth.time)
    particle.lifespan = pooled ? Infinity : 0
    if (pooled) kept.set(pooled, pooled.seed)
    return particle
  }

  function emit(x: number, y: number, age: number = 0): Particle | undefined {
    if (!mayAdd() || !Number.isFinite(x + y + age)) return
    const particle = spawnIn(context.pool, x, y)
    birth.age = age
    if (particle) launcher.launch(particle, layer.look, birth)
    return particle
  }

  function liveKept(): Particle[] {
    for (const [particle, seed] of kept) {
      if (particle.seed !== seed || particle.lifespan !== Infinity) kept.delete(particle)
    }
    return [...kept.keys()]
  }

  const run: BehaviorRun = {
    behavior,

    step(frame, time) {
      if (hasEnded) return false
      const { dt, area, pointer } = frame
      // A pointer that has gone keeps its last position.
      Object.assign(
        context.pointer,
        pointer.active ? pointer : { active: false, down: false, vx: 0, vy: 0, over: null },
      )
      Object.assign(context.area, area)
      strokes.length = 0
      for (const stroke of frame.strokes) strokes.push(stroke)
      taps.length = 0
      for (const tap of frame.taps) taps.push(tap)
      birth.time = time
      return guard(() => {
        advance ??= behavior(context)
        scheduler?.update(dt)
        return advance(dt)
      })
    },

    eachPageWork(visit) {
      if (pageWork.length) guard(() => pageWork.forEach(visit))
    },

    restyle(oldLook) {
      Object.assign(context.options, layer.settings)
      for (const particle of liveKept()) launcher.dress(particle, layer.look, 0, oldLook)
    },

    end() {
      hasEnded = true
      scheduler?.pause()
      for (const particle of liveKept()) particle.lifespan = 0
      context.pool.update(0)
      for (const work of pageWork.splice(0)) work.rest?.('ended')
    },
  }

  return run
}
