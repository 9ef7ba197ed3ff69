import type { Point } from '../actions/action'
import { same } from '../basics/same'
import { Lines } from '../particles/lines'
import type { Look } from '../particles/look'
import { branchSeed } from '../particles/random'
import type { PageWork } from './behavior'
import { BehaviorRun, type BehaviorOwner } from './behavior-run'
import { NO_POINTER, type Frame, type Stroke } from './frame'

/** A paused effect takes input in, but makes no step that would use it up. */
const MOST_EARLY_STROKES = 256

/** The behaviours of one layer: when each starts and ends, and what it sees of a frame. */
export class Behaviors {
  readonly lines = new Lines()
  readonly #layer: BehaviorOwner
  readonly #wake: () => void
  /** For each behaviour of the settings, its run once it has started. */
  #runs: (BehaviorRun | undefined)[] = []
  /** What was taken in between two steps, which they have yet to see. */
  #earlyStrokes: Stroke[] = []
  #earlyTaps: Point[] = []

  constructor(layer: BehaviorOwner, wake: () => void) {
    this.#layer = layer
    this.#wake = wake
  }

  /** Steps them at `time` on the layer's clock, and gives whether any still moves something. */
  step(frame: Frame, time: number): boolean {
    const layer = this.#layer
    const { behavior: behaviors } = layer.settings
    this.lines.count = 0
    if (!behaviors) return false
    if (!layer.isRunning && !layer.pool.count) {
      this.restart()
      return false
    }
    const taps = [...this.#earlyTaps.splice(0), ...frame.taps]
    const strokes = [...this.#earlyStrokes.splice(0), ...frame.strokes]
    const seen = layer.isRunning
      ? { ...frame, strokes, taps }
      : { ...frame, pointer: NO_POINTER, strokes: [], taps: [] }
    let busy = false
    // A step may update, stop or destroy the effect, so nothing is read ahead.
    for (let index = 0; index < behaviors.length && behaviors === layer.settings.behavior; index++) {
      if (behaviors[index].ambient || (layer.isRunning && seen.pointer.active)) {
        const seed = branchSeed(layer.seed, index + 1)
        this.#runs[index] ??= new BehaviorRun(behaviors[index], layer, this.lines, seed, this.#wake)
      }
      if (this.#runs[index]?.step(seen, time)) busy = true
    }
    return busy
  }

  /** Visits the work that they do on the page itself. */
  eachPageWork(visit: (work: PageWork) => void): void {
    for (const run of this.#runs) run?.eachPageWork(visit)
  }

  takeIn(frame: Frame): void {
    if (!this.#layer.settings.behavior) return
    this.#earlyTaps.push(...frame.taps)
    // They were over before the next step's time begins.
    const strokes = frame.strokes.map((stroke) => ({ ...stroke, start: 0, end: 0 }))
    this.#earlyStrokes = [...this.#earlyStrokes, ...strokes].slice(-MOST_EARLY_STROKES)
  }

  /** Follows the layer's new settings. Unchanged behaviours go on. */
  configure(oldLook: Look): void {
    const unclaimed = new Set(this.#runs)
    this.#runs = (this.#layer.settings.behavior ?? []).map((behavior) => {
      const run = [...unclaimed].find((candidate) => same(candidate?.behavior, behavior))
      unclaimed.delete(run)
      run?.restyle(oldLook)
      return run
    })
    for (const run of unclaimed) run?.end()
    if (unclaimed.size) this.lines.count = 0
    if (!this.#runs.some(Boolean)) this.#dropEndless()
  }

  start(): void {
    // What ran for a while begins anew, and does not go on from where it was stopped.
    if (this.#layer.settings.duration) this.restart()
  }

  stop(): void {
    this.#end((run) => !run.behavior.ambient || !this.#layer.pool.count)
    this.eachPageWork((work) => work.rest?.('stopped'))
    this.#dropEndless()
  }

  /** Ends their runs. Each starts afresh when its time comes. */
  restart(): void {
    this.#end(() => true)
  }

  /** Besides keeping particles, a behaviour may have made ordinary ones endless. */
  #dropEndless(): void {
    const { pool } = this.#layer
    for (const particle of pool) if (particle.lifespan === Infinity) particle.lifespan = 0
    pool.update(0)
  }

  #end(shouldEnd: (run: BehaviorRun) => boolean): void {
    this.#runs = this.#runs.map((run) => {
      if (!run || !shouldEnd(run)) return run
      run.end()
    })
    this.lines.count = 0
    this.#earlyStrokes = []
    this.#earlyTaps = []
  }
}
