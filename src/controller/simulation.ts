import { defineAction, type Pose } from '../actions/action'
import { Scheduler } from '../actions/scheduler'
import { same } from '../basics/same'
import type { Settings } from './settings'
import { createLauncher, type Launcher } from '../particles/launcher'
import { bakeLife } from '../particles/life-curve'
import type { Particle } from '../particles/particle'
import { ParticlePool } from '../particles/particle-pool'
import { createRandom, type Random } from '../particles/random'
import type { Style } from '../particles/style'
import { createAutopilot, type Autopilot } from './autopilot'
import { runBehavior, type BehaviorRun } from './behavior-host'
import { createSources, type Sources } from './sources'
import type { Stage } from './stage'

/** Everything in an effect that time acts on. */
export interface Simulation {
  pool: ParticlePool
  scheduler: Scheduler
  sources: Sources
  /** Takes new options, and gives the style of the particles to come. If it throws, nothing has changed. */
  configure(settings: Settings): Style
  emit(x: number, y: number, count: number): void
  /** Advances by `elapsed` real seconds, and gives whether anything still moves. While `resting`, autoplay waits. */
  step(elapsed: number, resting: boolean): boolean
  /** Ends autoplay, the strokes and the behaviour. */
  stop(): void
  clear(): void
}

function grow(pose: Pose): (seconds: number) => void {
  return (seconds) => (pose.scale = 0.2 + seconds)
}

export function createSimulation(stage: () => Stage, isRunning: () => boolean, wake: () => void): Simulation {
  const pool = new ParticlePool()
  const scheduler = new Scheduler(wake)
  /** One object throughout, because a behaviour holds on to it. */
  const settings = {} as Settings
  let random: Random
  let launcher: Launcher
  let autopilot: Autopilot | undefined
  let behaviorRun: BehaviorRun | undefined

  const emit = (x: number, y: number, count: number): void => {
    if (!isRunning() || !(count >= 1) || !Number.isFinite(x + y)) return
    stage().measure()
    for (let left = Math.min(count, pool.capacity); left >= 1; left--) launcher.launch(pool.spawn(x, y))
    wake()
  }
  const sources = createSources(settings, stage, emit, wake)

  const kept = (): Particle[] => [...pool].filter(({ lifespan }) => lifespan === Infinity)
  const dropKept = (): void => {
    for (const particle of kept()) particle.lifespan = 0
    pool.update(0)
  }
  const endBehavior = (): void => {
    behaviorRun = undefined
    dropKept()
  }
  // A behaviour that has just stopped its own effect is given a particle that is already dead.
  const keep = (x: number, y: number): Particle =>
    Object.assign(launcher.dress(pool.spawn(x, y)), { lifespan: behaviorRun ? Infinity : 0 })

  const stepBehavior = (dt: number): boolean => {
    const { pointer } = sources
    if (!settings.behavior || !(behaviorRun || pointer.active)) return false
    const area = stage().measure()
    behaviorRun ??= runBehavior(
      settings.behavior[0],
      { pool, pointer, area, options: settings, random, keep },
      wake,
      dropKept,
    )
    return behaviorRun(dt)
  }

  const hasMortals = (): boolean => {
    for (let index = pool.count - 1; index >= 0; index--) if (pool.at(index).lifespan < Infinity) return true
    return false
  }

  return {
    pool,
    scheduler,
    sources,
    emit,
    configure(next) {
      const life = bakeLife(next.life ?? defineAction(1, grow))
      if (!launcher || next.seed !== settings.seed) random = createRandom(next.seed)
      if (
        !same(next.behavior, settings.behavior) ||
        next.element !== settings.element ||
        next.maxParticles !== pool.capacity
      ) {
        endBehavior()
        pool.capacity = next.maxParticles
      }
      launcher = createLauncher({ ...Object.assign(settings, next), life }, random)
      kept().forEach(launcher.dress)
      return launcher.style
    },
    step(elapsed, resting) {
      const { autoplay, timeScale } = settings
      const dt = elapsed * timeScale
      pool.update(dt, random)
      if (isRunning()) {
        autopilot ??= createAutopilot(
          scheduler,
          sources.emitter,
          () => stage().measure(),
          settings.intro,
          random,
        )
        if (autopilot.steer(autoplay, resting, sources.busyFor > 0)) sources.liftEmitter()
      }
      scheduler.update(dt)
      // Any callback above may have stopped or destroyed the effect.
      let busy = false
      if (isRunning()) {
        sources.trace(elapsed, autopilot!.playing)
        const waiting = autopilot!.playing || (autoplay === 'idle' && !resting)
        busy = stepBehavior(dt) || waiting
      }
      return timeScale > 0 && (busy || !scheduler.idle || hasMortals())
    },
    stop() {
      autopilot?.stop()
      sources.reset()
      endBehavior()
    },
    clear() {
      pool.clear()
      endBehavior()
      // Or a follower would be back in the next frame, under a pointer that has not moved.
      sources.reset()
    },
  }
}
