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
/** Milliseconds between a screen's frames. None is slower than 30 Hz, and 60 are enough on one that is faster. */
const SHORTEST_PERIOD = 17
const LONGEST_PERIOD = 34
/** Milliseconds. A frame that costs less would be on time at 60 Hz. */
const CHEAP_FRAME = 12

/** The result takes the milliseconds since the last frame, as one begins, and gives a load when a stretch ends. */
export function createLoadMeter(view: View): (interval: number) => Load | undefined {
  let period = LONGEST_PERIOD
  let intervals: number[] = []
  let [elapsed, sampledCost] = [0, 0]
  /** A clock that is made coarse against fingerprinting gives two frames the same time, and then skips a tick. */
  let owesTick = false

  function endStretch(): Load {
    const cost = sampledCost * SAMPLE_EVERY
    const { length } = intervals
    intervals.sort((first, second) => first - second)
    // If most frames are cheap and yet slow, the screen has slowed down, as a phone's does to save power.
    const pace =
      cost / length < CHEAP_FRAME ? intervals[Math.floor(length / 4)] : Math.min(intervals[0], period)
    period = clamp(pace, SHORTEST_PERIOD, LONGEST_PERIOD)
    const late = intervals.filter((interval) => interval > 1.4 * period).length
    const load = { busy: cost / elapsed, late: late / length }
    intervals = []
    elapsed = sampledCost = 0
    return load
  }

  return (interval) => {
    if (!interval) return void (owesTick = true)
    const start = performance.now()
    // A timer that is set in a frame runs when the browser has painted that.
    if (intervals.length % SAMPLE_EVERY === 0)
      outsideZone(() => view.setTimeout(() => (sampledCost += performance.now() - start)))
    const skipsTick = owesTick && interval > 1.4 * period
    if (skipsTick) owesTick = false
    const frames = intervals.push(skipsTick ? interval / 2 : interval)
    elapsed += interval
    if (frames % SAMPLE_EVERY === 0 && (frames >= STRETCH_FRAMES || elapsed >= LONGEST_STRETCH))
      return endStretch()
  }
}
