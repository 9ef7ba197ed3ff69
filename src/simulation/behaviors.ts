import type { Point } from '../actions/action'
import { same } from '../basics/same'
import { Lines } from '../particles/lines'
import type { Look } from '../particles/look'
import { branchSeed } from '../particles/random'
import type { PageWork } from './behavior'
import { createBehaviorRun, type BehaviorRun, type BehaviorOwner } from './behavior-run'
import { NO_POINTER, type Frame, type Stroke } from './frame'

/** A paused effect takes input in, but makes no step that would use it up. */
const MOST_EARLY_STROKES = 256

/** The behaviours of one layer: when each starts and ends, and what it sees of a frame. */
export interface Behaviors {
  readonly lines: Lines
  /** Steps them at `time` on the layer's clock, and gives whether any still moves something. */
  step(frame: Frame, time: number): boolean
  /** Visits the work that they do on the page itself. */
  eachPageWork(visit: (work: PageWork) => void): void
  takeIn(frame: Frame): void
  /** Follows the layer's new settings. Unchanged behaviours go on. */
  configure(oldLook: Look): void
  start(): void
  stop(): void
  /** Ends their runs. Each starts afresh when its time comes. */
  restart(): void
}

export function createBehaviors(layer: BehaviorOwner, wake: () => void): Behaviors {
  /** For each behaviour of the settings, its run once it has started. */
  let runs: (BehaviorRun | undefined)[] = []
  /** What was taken in between two steps, which they have yet to see. */
  let earlyStrokes: Stroke[] = []
  let earlyTaps: Point[] = []

  /** Besides keeping particles, a behaviour may have made ordinary ones endless. */
  function dropEndless(): void {
    const { pool } = layer
    for (const particle of pool) if (particle.lifespan === Infinity) particle.lifespan = 0
    pool.update(0)
  }

  function end(shouldEnd: (run: BehaviorRun) => boolean): void {
    runs = runs.map((run) => {
      if (!run || !shouldEnd(run)) return run
      run.end()
    })
    own.lines.count = 0
    earlyStrokes = []
    earlyTaps = []
  }

  const own: Behaviors = {
    lines: new Lines(),

    step(frame, time) {
      const { behavior: behaviors } = layer.settings
      own.lines.count = 0
      if (!behaviors) return false
      if (!layer.isRunning && !layer.pool.count) {
        own.restart()
        return false
      }
      const taps = [...earlyTaps.splice(0), ...frame.taps]
      const strokes = [...earlyStrokes.splice(0), ...frame.strokes]
      const seen = layer.isRunning
        ? { ...frame, strokes, taps }
        : { ...frame, pointer: NO_POINTER, strokes: [], taps: [] }
      let busy = false
      // A step may update, stop or destroy the effect, so nothing is read ahead.
      for (let index = 0; index < behaviors.length && behaviors === layer.settings.behavior; index++) {
        if (behaviors[index].ambient || (layer.isRunning && seen.pointer.active)) {
          const seed = branchSeed(layer.seed, index + 1)
          runs[index] ??= createBehaviorRun(behaviors[index], layer, own.lines, seed, wake)
        }
        if (runs[index]?.step(seen, time)) busy = true
      }
      return busy
    },

    eachPageWork(visit) {
      for (const run of runs) run?.eachPageWork(visit)
    },

    takeIn(frame) {
      if (!layer.settings.behavior) return
      earlyTaps.push(...frame.taps)
      // They were over before the next step's time begins.
      const strokes = frame.strokes.map((stroke) => ({ ...stroke, start: 0, end: 0 }))
      earlyStrokes = [...earlyStrokes, ...strokes].slice(-MOST_EARLY_STROKES)
    },

    configure(oldLook) {
      const unclaimed = new Set(runs)
      runs = (layer.settings.behavior ?? []).map((behavior) => {
        const run = [...unclaimed].find((candidate) => same(candidate?.behavior, behavior))
        unclaimed.delete(run)
        run?.restyle(oldLook)
        return run
      })
      for (const run of unclaimed) run?.end()
      if (unclaimed.size) own.lines.count = 0
      if (!runs.some(Boolean)) dropEndless()
    },

    start() {
      // What ran for a while begins anew, and does not go on from where it was stopped.
      if (layer.settings.duration) own.restart()
    },

    stop() {
      end((run) => !run.behavior.ambient || !layer.pool.count)
      own.eachPageWork((work) => work.rest?.('stopped'))
      dropEndless()
    },

    restart() {
      end(() => true)
    },
  }

  return own
}
