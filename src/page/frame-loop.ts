import { clamp } from '../basics/clamp'
import type { Ancestry } from './geometry/ancestry'
import type { View } from './scope'

/** What has been read of the page in one frame, so that effects with common ancestors read them once. */
export interface LayoutReads {
  ancestries: Map<Element, Ancestry>
  /** Wrappers that have been tried as a home for an overlay. */
  trials: number
  /** The page's positioned elements, once an overlay has asked. */
  positioned?: Element[]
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
}

/** Seconds. After a longer frame, motion slows down instead of jumping. */
const LONGEST_FRAME = 0.1

export function createLayoutReads(): LayoutReads {
  return { ancestries: new Map(), trials: 0 }
}

/** The frames of one window. With nothing asked for, it sleeps. */
export class FrameLoop {
  readonly #view: View
  #waiting = new Set<FrameWork>()
  #running = new Set<FrameWork>()
  #request = 0
  /** Milliseconds; NaN while the loop sleeps, so that the first frame after it takes no time. */
  #lastTime = NaN

  constructor(view: View) {
    this.#view = view
  }

  /** Runs `work` once, in the next frame. */
  request(work: FrameWork): void {
    this.#waiting.add(work)
    this.#request ||= this.#view.requestAnimationFrame(this.#runFrame)
  }

  /** Takes a request back. A frame that is under way still finishes its passes. */
  withdraw(work: FrameWork): void {
    if (!this.#waiting.delete(work) || this.#waiting.size) return
    this.#view.cancelAnimationFrame(this.#request)
    this.#request = 0
    this.#lastTime = NaN
  }

  /** The same, and leaves it out of the passes that remain. */
  cancel(work: FrameWork): void {
    this.#running.delete(work)
    this.withdraw(work)
  }

  readonly #runFrame = (time: number): void => {
    const dt = clamp((time - this.#lastTime) / 1000, 0, LONGEST_FRAME) || 0
    const due = this.#waiting
    this.#waiting = this.#running
    this.#running = due
    this.#request = 0

    const reads = createLayoutReads()
    this.#pass((work) => work.read(dt, reads, time))
    this.#pass((work) => work.step?.())
    this.#prepareAll(reads)
    this.#pass((work) => work.write?.())

    due.clear()
    this.#lastTime = this.#request ? time : NaN
  }

  #prepareAll(reads: LayoutReads): void {
    const planned = new Map<FrameWork, MountSteps>()
    this.#pass((work) => {
      const steps = work.prepare?.(reads)
      if (steps) planned.set(work, steps)
    })
    if (!planned.size) return
    for (const step of ['attach', 'check', 'retreat', 'finish'] as const) this.#pass((work) => planned.get(work)?.[step]?.())
  }

  /** Work that throws is logged, and left out of the rest of the frame. The others go on. */
  #pass(run: (work: FrameWork) => void): void {
    for (const work of this.#running) {
      try {
        run(work)
      } catch (error) {
        console.error(error)
        this.#running.delete(work)
      }
    }
  }
}

const loops = new WeakMap<Document, FrameLoop>()

/** The loop that all effects in a window share. */
export function loopOf(view: View): FrameLoop {
  if (!loops.has(view.document)) loops.set(view.document, new FrameLoop(view))
  return loops.get(view.document)!
}
