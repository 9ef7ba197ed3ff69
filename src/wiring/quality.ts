import type { Load } from '../page/load-meter'

/** How cheaply a frame is painted. */
export interface PaintQuality {
  /** Device pixels to each of the wrapper's. */
  ratio: number
  /** The least milliseconds between two paints. */
  gap: number
  /** The share of the particles that is drawn. */
  share: number
}

/** Takes the full ratio, and how the last stretch of frames went if one has just ended. */
export type Quality = (fullRatio: number, load: Load | undefined, isWeather: boolean) => PaintQuality

/** Shares of the main thread's time. Weather runs for as long as the page is open, so it gives way long before frames drop. */
const WEATHER_LIMIT = 0.14
const FULL_LOAD = 0.85
/** The share of late frames that counts as dropping them. */
const SOME_LATE = 0.08
/** Milliseconds: 30 paints a second, with room for a screen's times that are never exact. */
const SLOW_GAP = 30
/** Levels past the last resolution: one of fewer paints, and then those that each halve the particles. */
const MOST_BEYOND = 5
/** With less of the main thread's time than this, it is not for the particles that frames are late. */
const SOME_LOAD = 0.1
/** A level costs up to about this many times the next. */
const STEP_COST = 4
/** Stretches with room to spare before a level is taken back. Each time that proves wrong, it waits this many times as long. */
const PATIENCE = 5
/** Stretches for which a level that was taken back must hold, or that was wrong. */
const PROOF = 20

/** Fits an effect to its machine. It gives up resolution, then paints, then particles, and takes them back when there is room. */
export function createQuality(): Quality {
  let level = 0
  let strain = 0
  let calm = 0
  let patience = PATIENCE
  /** Stretches for which the level that was last taken back is still on trial. */
  let trial = 0

  return (fullRatio, load, isWeather) => {
    const halvings = Math.max(Math.ceil(Math.log2(fullRatio)), 0)
    if (load) {
      // Particles go only when frames do.
      const limitAt = (at: number): number => (isWeather && at <= halvings ? WEATHER_LIMIT : FULL_LOAD)
      const isCostly = load.late > SOME_LATE || (isWeather && load.busy > limitAt(level))
      // One costly stretch may be the page's own doing, or a start, unless all of it was late.
      strain = isCostly ? strain + 1 + load.late : 0
      calm = !load.late && load.busy * STEP_COST < limitAt(level - 1) ? calm + 1 : 0
      const lowest = halvings + (load.busy > SOME_LOAD ? MOST_BEYOND : 1)
      const change = strain >= 2 && level < lowest ? 1 : calm >= patience && level ? -1 : 0
      trial--
      if (change) {
        if (trial > 0 && change > 0) patience *= PATIENCE
        trial = -change * PROOF
        level += change
        strain = calm = 0
      }
    }
    return {
      ratio: Math.max(fullRatio / 2 ** level, Math.min(fullRatio, 1)),
      gap: level > halvings ? SLOW_GAP : 0,
      share: 2 ** Math.min(halvings + 1 - level, 0),
    }
  }
}
