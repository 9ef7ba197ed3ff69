import { clamp } from '../basics/clamp'
import type { View } from './scope'

/** How a window has fared over a short stretch of frames. */
export interface Load {
  /** The share of the time that the main thread spent on frames: our work, and the browser's painting of it. */
  busy: number
  /** The share of the frames that came late. */
  late: number
}

/** Milliseconds, and frames, in a stretch. */
const STRETCH = 400
const FEWEST_FRAMES = 4
/** Frames between two samples of cost. Odd, so that an effect that paints every other frame is sampled fairly. */
const SAMPLE_EVERY = 3
/** Milliseconds. No screen is slower than 30 Hz, and 60 are enough on one that is faster. */
const PERIODS = [1000 / 60, 1000 / 30] as const

/** Takes each frame of a window as it begins, from any number of effects, and gives a load when a stretch ends. */
export type LoadMeter = (time: number, isFirst: boolean) => Load | undefined

function createLoadMeter(view: View): LoadMeter {
  let [lastTime, began, period] = [NaN, NaN, PERIODS[1]]
  let [frames, late, samples, cost] = [0, 0, 0, 0]
  let load: Load | undefined

  return (time, isFirst) => {
    if (time === lastTime) return load
    const interval = time - lastTime
    lastTime = time
    load = undefined
    if (!isFirst) {
      period = clamp(interval, PERIODS[0], period) || period
      if (interval > 1.4 * period) late++
      frames++
    }
    if (samples && frames >= FEWEST_FRAMES && time - began >= STRETCH)
      load = { busy: ((cost / samples) * frames) / (time - began), late: late / frames }
    if (load || isFirst || !(time >= began)) [began, frames, late, samples, cost] = [time, 0, 0, 0, 0]
    if (frames % SAMPLE_EVERY === 1) {
      // A timer that is set in a frame runs when the browser has painted that.
      const start = performance.now()
      view.setTimeout(() => {
        cost += performance.now() - start
        samples++
      })
    }
    return load
  }
}

const meters = new WeakMap<Document, LoadMeter>()

export function loadMeterOf(view: View): LoadMeter {
  if (!meters.has(view.document)) meters.set(view.document, createLoadMeter(view))
  return meters.get(view.document)!
}
