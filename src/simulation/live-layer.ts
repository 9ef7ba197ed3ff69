import type { Point } from '../basics/point'
import { same } from '../basics/same'
import { createLauncher } from '../particles/launcher'
import type { Look } from '../particles/look'
import { renewLook } from '../particles/renew-look'
import type { Palette } from '../particles/traits'
import { dropEndless } from './behaviors'
import type { Frame, Stroke } from './frame'
import { Layer } from './layer'
import type { LayerSettings } from './layer-settings'

/** A paused effect takes input in, but makes no step that would use it up. */
const MOST_EARLY_STROKES = 256

/** A layer under a controller: it takes new options, starts again, and takes input between two steps. */
export class LiveLayer extends Layer {
  /** What was taken in between two steps, which the behaviours have yet to see. */
  #earlyStrokes: Stroke[] = []
  #earlyTaps: Point[] = []

  override step(frame: Frame): boolean {
    const strokes = [...this.#earlyStrokes.splice(0), ...frame.strokes]
    const taps = [...this.#earlyTaps.splice(0), ...frame.taps]
    const busy = super.step(frame, { ...frame, strokes, taps })
    if (this.palettes.length > 1) this.#forgetOldPalettes()
    return busy
  }

  /** Makes the particles of input that has come between two steps. */
  takeIn(frame: Frame): void {
    this.launchFrom(frame)
    if (!this.settings.behavior?.length) return
    this.#earlyTaps.push(...frame.taps)
    // They were over before the next step's time begins.
    const strokes = frame.strokes.map((stroke) => ({ ...stroke, start: 0, end: 0 }))
    this.#earlyStrokes = [...this.#earlyStrokes, ...strokes].slice(-MOST_EARLY_STROKES)
  }

  override stop(): void {
    super.stop()
    this.#earlyStrokes.length = this.#earlyTaps.length = 0
  }

  override clear(): void {
    super.clear()
    this.#earlyStrokes.length = this.#earlyTaps.length = 0
  }

  /** Takes new options. Particles in flight keep their look and course, and unchanged behaviours go on. */
  configure(settings: Readonly<LayerSettings>): void {
    if (same(settings, this.settings)) return
    if (settings.maxParticles !== this.pool.capacity) {
      this.behaviors?.restart()
      this.pool.capacity = settings.maxParticles
    }
    const hasNewDuration = settings.duration !== this.settings.duration
    this.settings = settings
    const oldLook = this.look
    this.look = renewLook(settings, oldLook)
    const { palette } = this.look.traits
    if (!this.palettes.includes(palette)) this.palettes = [...this.palettes, palette]
    this.#rematchRuns(oldLook)
    if (hasNewDuration) this.#begin()
  }

  reseed(seed: number): void {
    this.seed = seed
    this.launcher = createLauncher(seed)
  }

  start(): void {
    if (!this.isRunning) this.#begin()
  }

  #begin(): void {
    this.isRunning = true
    this.age = 0
    // What ran for a while begins anew, and does not go on from where it was stopped.
    if (this.settings.duration) this.behaviors?.restart()
  }

  /** Unchanged behaviours go on, in the new look. The others end. */
  #rematchRuns(oldLook: Look): void {
    const { behaviors, settings } = this
    if (!behaviors) return
    const unclaimed = new Set(behaviors.runs)
    behaviors.runs = (settings.behavior ?? []).map((behavior) => {
      const run = [...unclaimed].find((candidate) => same(candidate?.behavior, behavior))
      unclaimed.delete(run)
      run?.restyle(oldLook)
      return run
    })
    for (const run of unclaimed) run?.end()
    if (unclaimed.size) behaviors.lines.count = 0
    if (!behaviors.runs.some(Boolean)) dropEndless(this.pool)
  }

  #forgetOldPalettes(): void {
    const inUse = new Set<Palette | undefined>([this.look.traits.palette])
    for (let index = 0; index < this.pool.count; index++) inUse.add(this.pool.at(index).traits.palette)
    this.palettes = this.palettes.filter((palette) => inUse.has(palette))
  }
}
