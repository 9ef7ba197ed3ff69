import type { Scope, View } from '../basics/scope'
import { outsideZone } from '../basics/zone'
import { canShow } from './can-show'
import { createLoadMeter, type Load } from './load-meter'

/** What has been read of the page in one frame, shared by all effects so that none reads it again. */
export interface LayoutReads {
  /** Milliseconds. */
  time?: number
  /** How the last stretch of frames went, in the frame that ends it. */
  load?: Load
  /** The effects whose overlays may go onto the page. */
  mounts?: Set<Scope>
  /** The styles of the wrappers' neighbours, before and after mounting. Wrappers side by side have many in common. */
  looks?: Map<Element, string>[]
}

/** Work that has to read what it has written, as mounting does. All such work takes each step together. */
export interface MountSteps {
  /** Writes: puts nodes on the page. */
  attach(): void
  /** Reads whether they do harm there. */
  check?(): void
  /** Writes: moves those that do. */
  retreat?(): void
  /** Reads where they have ended up. */
  finish?(): void
}

/**
 * One effect's share of a frame. Each pass runs for all effects before the next begins, so that
 * the browser lays the page out once, and not once for each.
 */
export interface FrameWork {
  /** Reads the page, and changes nothing on it. `dt` is in seconds, `time` in milliseconds. */
  read(dt: number, reads: LayoutReads, time: number): void
  /** Simulates, and does not touch the page. */
  step?(): void
  /** Reads whether anything must be mounted or resolved, and gives the steps. */
  prepare?(reads: LayoutReads): MountSteps | undefined
  /** Writes to the page, and reads nothing from it. */
  write?(): void
  /** Called when one of the passes has thrown. */
  fail?(): void
}

/** The frames of one window. With nothing asked for, it sleeps. */
export interface FrameLoop {
  /** Runs `work` once, in the next frame. */
  request(work: FrameWork): void
  /** Takes a request back. Unless `finishes`, the work is also left out of the passes that remain of this frame. */
  cancel(work: FrameWork, finishes?: boolean): void
}

/** Seconds. After a longer frame, motion slows down instead of jumping. */
const LONGEST_FRAME = 0.1

function createLoop(view: View): FrameLoop {
  const measureLoad = createLoadMeter(view)
  let waiting = new Set<FrameWork>()
  let running = new Set<FrameWork>()
  let request = 0
  /** Milliseconds; NaN while the loop sleeps, so that the first frame after it takes no time. */
  let lastTime = NaN

  /** Work that throws is logged, and left out of the rest of the frame. The others go on. */
  function pass(run: (work: FrameWork) => unknown): void {
    for (const work of running) {
      try {
        run(work)
      } catch (error) {
        console.error(error)
        running.delete(work)
        work.fail?.()
      }
    }
  }

  function runFrame(time: number): void {
    const interval = time > lastTime ? time - lastTime : 0
    const reads = { time, load: time >= lastTime && canShow(view) ? measureLoad(interval) : undefined }
    const planned = new Map<FrameWork, MountSteps | undefined>()
    running = waiting
    waiting = new Set()
    request = 0
    pass((work) => work.read(Math.min(interval / 1000, LONGEST_FRAME), reads, time))
    pass((work) => work.step?.())
    pass((work) => planned.set(work, work.prepare?.(reads)))
    for (const step of ['attach', 'check', 'retreat', 'finish'] as const)
      pass((work) => planned.get(work)?.[step]?.())
    pass((work) => work.write?.())
    running.clear()
    lastTime = request ? time : NaN
  }

  return {
    request(work) {
      waiting.add(work)
      request ||= outsideZone(() => view.requestAnimationFrame(runFrame))
    },
    cancel(work, finishes) {
      if (!finishes) running.delete(work)
      if (!waiting.delete(work) || waiting.size) return
      view.cancelAnimationFrame(request)
      request = 0
      lastTime = NaN
    },
  }
}

const loops = new WeakMap<Document, FrameLoop>()

/** The loop that all effects in a window share. */
export function loopOf(view: View): FrameLoop {
  if (!loops.has(view.document)) loops.set(view.document, createLoop(view))
  return loops.get(view.document)!
}
