import { clamp } from '../basics/clamp'
import type { View } from '../basics/scope'
import { outsideZone } from '../basics/zone'

/** How a window has fared over a short stretch of frames. */
export interface Load {
  /** The share of the time that the main thread spent on frames: our work, and the browser's painting of it. */
  busy: number
  /** The share of the frames that came late. */
  late: number
}

/** Frames in a stretch, and the milliseconds after which a slow one ends early. */
const STRETCH_FRAMES = 24
const LONGEST_STRETCH = 700
/** Frames between two samples of cost. Odd, so that an effect that paints every other frame is sampled fairly. */
const SAMPLE_EVERY = 3

/** The result takes the milliseconds since the last frame, as one begins, and gives a load when a stretch ends. */
export function createLoadMeter(view: View): (interval: number) => Load | undefined {
  /** Milliseconds. No screen is slower than 30 Hz, and 60 are enough on one that is faster. */
  let period = 34
  let [elapsed, frames, late, cost] = [0, 0, 0, 0]

  return (interval) => {
    const start = performance.now()
    period = clamp(interval, 17, period)
    elapsed += interval
    if (interval > 1.4 * period) late++
    // A timer that is set in a frame runs when the browser has painted that.
    if (frames++ % SAMPLE_EVERY === 0)
      outsideZone(() => view.setTimeout(() => (cost += performance.now() - start)))
    if (frames % SAMPLE_EVERY || (frames < STRETCH_FRAMES && elapsed < LONGEST_STRETCH)) return
    const load = { busy: (cost * SAMPLE_EVERY) / elapsed, late: late / frames }
    elapsed = frames = late = cost = 0
    return load
  }
}
