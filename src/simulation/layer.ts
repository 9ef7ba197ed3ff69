import type { Part } from '../basics/part'
import { createLauncher, type Birth, type Launcher } from '../particles/launcher'
import { createLook, type Look } from '../particles/look'
import { ParticlePool, spawnIn } from '../particles/particle-pool'
import { branchSeed } from '../particles/random'
import type { splitShape } from '../particles/split-shape'
import type { Palette } from '../particles/traits'
import type { BehaviorOwner, ContextParts } from './behavior-run'
import type { Behaviors } from './behaviors'
import type { Frame, Stroke } from './frame'
import type { LayerSettings } from './layer-settings'
import { createTrailWalker } from './trails'

/** The optional parts that a layer uses itself. It carries any others for the painter and the page. */
export interface LayerParts extends ContextParts {
  behaviors?(layer: BehaviorOwner, wake: () => void): Behaviors
  split?: typeof splitShape
}

/** Pixels of autoplay between the bursts of a layer that has no trail. */
const BURST_SPACING = 200

/** The seed of the layer at `index`. The first has the effect's own, so a layer on top changes nothing below. */
export function seedOfLayer(seed: number, index: number): number {
  return index ? branchSeed(seed, -index - 1) : seed
}

/** Weather makes its own particles, and none at the pointer. */
export function isWeather({ trail, burst, behavior }: Partial<LayerSettings>): boolean {
  return trail === false && burst === 0 && !!behavior?.some(({ ambient }) => ambient)
}

/** The optional parts that a layer's settings and behaviours bring. */
export function partsOf(settings: Readonly<LayerSettings>): LayerParts {
  return Object.assign({}, ...[settings, ...(settings.behavior ?? [])].flatMap(({ parts }) => parts ?? []))
}

/** One look and its particles. All that it knows of the page is the frames that it is given. */
export class Layer {
  readonly pool: ParticlePool
  /** The optional parts that it was handed, and those that its settings and behaviours bring. */
  readonly parts: LayerParts
  readonly behaviors: Behaviors | undefined
  settings: Readonly<LayerSettings>
  look: Look
  seed: number
  /** The palettes of its live particles. The last is the current one. */
  palettes: readonly Palette[]
  isRunning = true
  /** Seconds since it started. */
  age = 0

  protected launcher: Launcher
  readonly #walkTrails = createTrailWalker()
  readonly #birth: Birth = { time: 0, age: 0, vx: 0, vy: 0 }

  /** `wake` is for behaviours, which may be given work between frames. */
  constructor(settings: Readonly<LayerSettings>, seed: number, parts?: Part, wake: () => void = () => {}) {
    this.parts = { ...partsOf(settings), ...parts }
    this.settings = { ...settings, shape: settings.shape.flatMap(this.parts.split ?? ((shape) => shape)) }
    this.look = createLook(this.settings)
    this.seed = seed
    this.launcher = createLauncher(seed)
    this.pool = new ParticlePool(settings.maxParticles)
    this.palettes = [this.look.traits.palette]
    this.behaviors = this.parts.behaviors?.(this, wake)
  }

  /** Moves the particles, makes new ones, and steps the behaviours. Gives whether it needs another step. */
  step(frame: Frame, forBehaviors: Frame = frame): boolean {
    const { duration = Infinity } = this.settings
    this.#birth.time += frame.dt
    this.pool.update(frame.dt)
    this.launchFrom(frame)
    const busy = this.behaviors?.step(forBehaviors, this.#birth.time)
    this.age += frame.dt
    if (this.isRunning && this.age >= duration) this.stop()
    return (this.isRunning && (busy || duration < Infinity)) || this.pool.hasMortals
  }

  emit(x: number, y: number, count: number): void {
    this.#birth.age = 0
    this.#birth.vx = 0
    this.#birth.vy = 0
    this.#launch(x, y, count)
  }

  /** Makes no more particles. Kept particles go at once. Only ambient behaviours go on, until the last particle has gone. */
  stop(): void {
    this.isRunning = false
    this.behaviors?.stop()
  }

  clear(): void {
    this.behaviors?.restart()
    this.pool.clear()
  }

  protected launchFrom({ dt, strokes, taps }: Frame): void {
    const { trail, spacing, burst, maxParticles } = this.settings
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
      this.#walkTrails(paths, trail ? spacing : BURST_SPACING, most, drop)
    }
    for (const { x, y } of taps) this.emit(x, y, burst)
  }

  #launch(x: number, y: number, count: number): void {
    if (!this.isRunning || !Number.isFinite(x + y)) return
    for (let left = Math.min(count, this.pool.capacity); left >= 1; left--) {
      const particle = spawnIn(this.pool, x, y)
      if (!particle) return
      this.launcher.launch(particle, this.look, this.#birth)
    }
  }
}
