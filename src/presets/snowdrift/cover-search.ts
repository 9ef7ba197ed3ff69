import { clamp } from '../../basics/clamp'
import type { View } from '../../basics/scope'
import { addListener } from '../../basics/zone'
import type { LayoutReads } from '../../page/frame-loop'
import { findCovers, type Edge } from './covers'

/** After these, as after a click, a menu may have opened or closed. */
const EVENTS = ['keydown', 'focusin', 'pointerover', 'toggle', 'transitionend', 'animationend']
/** Frames from one round over the edges to the next, if nothing has happened. */
const IDLE_FRAMES = 60
/** Milliseconds of hit tests that each frame earns, that one may spend, and that may be saved up. On a huge page each takes several. */
const EARNED = 0.25
const MOST_SPENT = 4
const MOST_SAVED = 12
/** Milliseconds that a probe counts for at the least, since a clock may be too coarse to tell. */
const LEAST_PRICE = 0.04

/** Keeps the covers of some edges up to date, in a bounded share of the time. */
export interface CoverSearch {
  /** Call it in each frame. */
  advance(edges: readonly Edge[], reads: LayoutReads): void
  /** Starts over, with all the time that it may have. */
  hurry(): void
  close(): void
}

export function createCoverSearch(view: View): CoverSearch {
  let round: ReturnType<typeof findCovers> | undefined
  let framesToWait = 0
  let saved = MOST_SAVED
  let price = LEAST_PRICE

  function hurry(): void {
    round = undefined
    framesToWait = 0
    saved = MOST_SAVED
  }

  const options = { capture: true, passive: true }
  const undos = [
    addListener(view, 'click', hurry, options),
    ...EVENTS.map((type) => addListener(view, type, () => (framesToWait = 0), options)),
  ]

  return {
    hurry,
    advance(edges, reads) {
      if (--framesToWait < 0 && !round && edges.length) {
        round = findCovers(edges, reads)
        framesToWait = IDLE_FRAMES
      }
      saved = Math.min(saved + EARNED, MOST_SAVED)
      // The first probe of a frame costs far more than the rest, so it waits until it can make many.
      const least = saved - MOST_SPENT
      while (round && least >= 0 && saved > least) {
        const start = performance.now()
        if (round.next(reads).done) round = undefined
        // One slow probe has met a layout or a busy machine. Only several in a row tell of a huge page.
        price = clamp(performance.now() - start, LEAST_PRICE, 2 * price)
        saved -= price
      }
    },
    close: () => undos.forEach((undo) => undo()),
  }
}
