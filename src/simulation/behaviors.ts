import { Lines } from '../particles/lines'
import type { ParticlePool } from '../particles/particle-pool'
import { branchSeed } from '../particles/random'
import { createBehaviorRun, type BehaviorOwner, type BehaviorRun } from './behavior-run'
import { NO_POINTER, type Frame } from './frame'
import type { PageWork } from './page-work'

/** The behaviours of one layer: when each starts and ends, and what it sees of a frame. */
export interface Behaviors {
  readonly lines: Lines
  /** For each behaviour of the settings, its run once it has started. */
  runs: (BehaviorRun | undefined)[]
  /** Steps them at `time` on the layer's clock, and gives whether any still moves something. */
  step(frame: Frame, time: number): boolean
  /** Visits the work that they do on the page itself. */
  eachPageWork(visit: (work: PageWork) => void): void
  stop(): void
  /** Ends their runs. Each starts afresh when its time comes. */
  restart(): void
}

/** Besides keeping particles, a behaviour may have made ordinary ones endless. */
export function dropEndless(pool: ParticlePool): void {
  for (const particle of pool) if (particle.lifespan === Infinity) particle.lifespan = 0
  pool.update(0)
}

export function createBehaviors(layer: BehaviorOwner, wake: () => void): Behaviors {
  function end(shouldEnd: (run: BehaviorRun) => boolean): void {
    own.runs = own.runs.map((run) => {
      if (!run || !shouldEnd(run)) return run
      run.end()
    })
    own.lines.count = 0
  }

  const own: Behaviors = {
    lines: new Lines(),
    runs: [],

    step(frame, time) {
      const { behavior: behaviors } = layer.settings
      own.lines.count = 0
      if (!behaviors) return false
      if (!layer.isRunning && !layer.pool.count) {
        own.restart()
        return false
      }
      const seen = layer.isRunning ? frame : { ...frame, pointer: NO_POINTER, strokes: [], taps: [] }
      let busy = false
      // A step may update, stop or destroy the effect, so nothing is read ahead.
      for (let index = 0; index < behaviors.length && behaviors === layer.settings.behavior; index++) {
        if (behaviors[index].ambient || (layer.isRunning && seen.pointer.active)) {
          const seed = branchSeed(layer.seed, index + 1)
          own.runs[index] ??= createBehaviorRun(behaviors[index], layer, own.lines, seed, wake)
        }
        if (own.runs[index]?.step(seen, time)) busy = true
      }
      return busy
    },

    eachPageWork(visit) {
      for (const run of own.runs) run?.eachPageWork(visit)
    },

    stop() {
      end((run) => !run.behavior.ambient || !layer.pool.count)
      own.eachPageWork((work) => work.rest?.('stopped'))
      dropEndless(layer.pool)
    },

    restart() {
      end(() => true)
    },
  }

  return own
}
