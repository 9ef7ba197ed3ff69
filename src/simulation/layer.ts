import type { Point } from '../actions/action'
import { same } from '../basics/same'
import { Launcher, type Birth } from '../particles/launcher'
import { Lines } from '../particles/lines'
import { createLook, type Look, type LookSettings } from '../particles/look'
import { ParticlePool } from '../particles/particle-pool'
import { branchSeed } from '../particles/random'
import type { Palette } from '../particles/traits'
import type { Behavior } from './behavior'
import { BehaviorRun, spawnIn } from './behavior-run'
import { NO_POINTER, type Frame, type Stroke } from './frame'
import { Trails } from './trails'

export interface LayerSettings extends LookSettings {
  spacing: number
  trail: boolean
  burst: number
  maxParticles: number
  behavior?: readonly Behavior[]
}

/** Pixels of autoplay between the bursts of a layer that has no trail. */
const BURST_SPACING = 200
/** A paused effect takes input in, but makes no step that would use it up. */
const MOST_EARLY_STROKES = 256

/** One look and its particles. All that it knows of the page is the frames that it is given. */
export class Layer {
  readonly pool: ParticlePool
  readonly lines = new Lines()
  /** The palettes of its live particles. The last is the current one. */
  palettes: readonly Palette[]

  #settings: Readonly<LayerSettings>
  #look: Look
  #seed: number
  #launcher: Launcher
  readonly #wake: () => void
  readonly #trails = new Trails()
  readonly #birth: Birth = { time: 0, age: 0, vx: 0, vy: 0 }
  /** For each behaviour of the settings, its run once it has started. */
  #runs: (BehaviorRun | undefined)[] = []
  /** What was taken in between two steps, which the behaviours have yet to see. */
  #earlyStrokes: Stroke[] = []
  #earlyTaps: Point[] = []
  #running = true

  /** `wake` is for a behaviour's scheduler, which may be given work between frames. */
  constructor(settings: Readonly<LayerSettings>, seed: number, wake: () => void = () => {}) {
    this.#settings = settings
    this.#look = createLook(settings)
    this.#seed = seed
    this.#launcher = new Launcher(this.#look, seed)
    this.#wake = wake
    this.pool = new ParticlePool(settings.maxParticles)
    this.palettes = [this.#look.traits.palette]
  }

  get settings(): Readonly<LayerSettings> {
    return this.#settings
  }

  /** Moves the particles, makes new ones, and steps the behaviours. Gives whether anything still moves. */
  step(frame: Frame): boolean {
    this.#birth.time += frame.dt
    this.pool.update(frame.dt)
    this.#launchFrom(frame)
    const busy = this.#stepBehaviors(frame)
    if (this.palettes.length > 1) this.#forgetOldPalettes()
    return busy || this.pool.hasMortals
  }

  /** Makes the particles of input that has come between two steps. */
  takeIn(frame: Frame): void {
    this.#launchFrom(frame)
    if (!this.#settings.behavior) return
    this.#earlyTaps.push(...frame.taps)
    // They were over before the next step's time begins.
    const strokes = frame.strokes.map((stroke) => ({ ...stroke, start: 0, end: 0 }))
    this.#earlyStrokes = [...this.#earlyStrokes, ...strokes].slice(-MOST_EARLY_STROKES)
  }

  emit(x: number, y: number, count: number): void {
    this.#birth.age = 0
    this.#birth.vx = 0
    this.#birth.vy = 0
    this.#launch(x, y, count)
  }

  /** Takes new options. Particles in flight keep their look and course, and unchanged behaviours go on. */
  configure(settings: Readonly<LayerSettings>): void {
    if (same(settings, this.#settings)) return
    if (settings.maxParticles !== this.pool.capacity) {
      this.restartBehaviors()
      this.pool.capacity = settings.maxParticles
    }
    this.#settings = settings
    this.#look = createLook(settings, this.#look)
    this.#launcher.restyle(this.#look)
    const { palette } = this.#look.traits
    if (!this.palettes.includes(palette)) this.palettes = [...this.palettes, palette]

    const unclaimed = new Set(this.#runs)
    this.#runs = (settings.behavior ?? []).map((behavior) => {
      const run = [...unclaimed].find((candidate) => same(candidate?.behavior, behavior))
      unclaimed.delete(run)
      run?.restyle(this.#look, settings)
      return run
    })
    for (const run of unclaimed) run?.end()
    if (unclaimed.size) this.lines.count = 0
    if (!this.#runs.some(Boolean)) this.#dropEndless()
  }

  reseed(seed: number): void {
    this.#seed = seed
    this.#launcher = new Launcher(this.#look, seed)
  }

  start(): void {
    this.#running = true
    for (const run of this.#runs) run?.setDraining(false)
  }

  /** Makes no more particles. Kept ones go, and only ambient behaviours stay for the rest. */
  stop(): void {
    this.#running = false
    this.#endRuns((run) => !run.behavior.ambient || !this.pool.count)
    for (const run of this.#runs) run?.setDraining(true)
    this.#dropEndless()
  }

  clear(): void {
    this.restartBehaviors()
    this.pool.clear()
  }

  /** Ends their runs. Each starts afresh when its time comes. */
  restartBehaviors(): void {
    this.#endRuns(() => true)
  }

  /** Besides keeping particles, a behaviour may have made ordinary ones endless. */
  #dropEndless(): void {
    for (const particle of this.pool) if (particle.lifespan === Infinity) particle.lifespan = 0
    this.pool.update(0)
  }

  #endRuns(shouldEnd: (run: BehaviorRun) => boolean): void {
    this.#runs = this.#runs.map((run) => {
      if (!run || !shouldEnd(run)) return run
      run.end()
    })
    this.lines.count = 0
    this.#earlyStrokes = []
    this.#earlyTaps = []
  }

  #launch(x: number, y: number, count: number): void {
    if (!this.#running || !Number.isFinite(x + y)) return
    for (let left = Math.min(count, this.pool.capacity); left >= 1; left--) {
      const particle = spawnIn(this.pool, x, y)
      if (!particle) return
      this.#launcher.launch(particle, this.#birth)
    }
  }

  #launchFrom({ dt, strokes, taps }: Frame): void {
    const { trail, spacing, burst, maxParticles } = this.#settings
    if (strokes.length) {
      const drop = ({ from, to, start, end, vx, vy }: Stroke, along: number): void => {
        // Born when the pointer passed, so a trail is the same however the frames fall.
        this.#birth.age = dt * (1 - start - (end - start) * along)
        this.#birth.vx = vx
        this.#birth.vy = vy
        this.#launch(from.x + (to.x - from.x) * along, from.y + (to.y - from.y) * along, trail ? 1 : burst)
      }
      const paths = trail ? strokes : strokes.filter(({ auto }) => auto && burst)
      const most = Math.ceil(maxParticles / (trail ? 1 : burst || 1))
      this.#trails.walk(paths, trail ? spacing : BURST_SPACING, most, drop)
    }
    for (const { x, y } of taps) this.emit(x, y, burst)
  }

  #stepBehaviors(frame: Frame): boolean {
    const behaviors = this.#settings.behavior
    this.lines.count = 0
    if (!behaviors) return false
    if (!this.#running && !this.pool.count) {
      this.restartBehaviors()
      return false
    }
    const taps = this.#earlyTaps.length ? [...this.#earlyTaps.splice(0), ...frame.taps] : frame.taps
    const strokes = this.#earlyStrokes.length
      ? [...this.#earlyStrokes.splice(0), ...frame.strokes]
      : frame.strokes
    const seen = this.#running
      ? { ...frame, strokes, taps }
      : { ...frame, pointer: NO_POINTER, strokes: [], taps: [] }
    let busy = false
    // A step may update, stop or destroy the effect, so nothing is read ahead.
    for (let index = 0; index < behaviors.length && behaviors === this.#settings.behavior; index++) {
      const isDue = behaviors[index].ambient || (this.#running && seen.pointer.active)
      if (isDue) this.#runs[index] ??= this.#startRun(behaviors[index], index)
      if (this.#runs[index]?.step(seen, this.#birth.time)) busy = true
    }
    return busy && this.#running
  }

  #startRun(behavior: Behavior, index: number): BehaviorRun {
    const { pool, lines } = this
    const seed = branchSeed(this.#seed, index + 1)
    const run = new BehaviorRun(behavior, {
      pool,
      lines,
      look: this.#look,
      options: this.#settings,
      seed,
      wake: this.#wake,
    })
    if (!this.#running) run.setDraining(true)
    return run
  }

  #forgetOldPalettes(): void {
    const inUse = new Set<Palette | undefined>([this.#look.traits.palette])
    for (let index = 0; index < this.pool.count; index++) inUse.add(this.pool.at(index).traits.palette)
    this.palettes = this.palettes.filter((palette) => inUse.has(palette))
  }
}
