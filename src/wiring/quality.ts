import type { Load } from '../page/load-meter'

/** How cheaply a frame is painted. */
export interface Economy {
  /** Device pixels to each of the wrapper's. */
  ratio: number
  /** Paints a second, if not every frame. */
  paints: number | undefined
  /** The share of the particles that is drawn. */
  share: number
}

/** Shares of the main thread's time. Weather runs for as long as the page is open, so it gives way long before frames drop. */
const WEATHER_LIMIT = 0.16
const FULL_LOAD = 0.85
/** The share of late frames that counts as dropping them, and that at which there is no time to wait and see. */
const SOME_LATE = 0.08
const MOST_LATE = 0.9
const SLOW_PAINTS = 30
/** Times that the particles may be halved. */
const MOST_THINNINGS = 4
/** A level costs up to about this many times the next. */
const STEP_COST = 4
/** Stretches with room to spare before a level is taken back. Each time that proves wrong, it waits this many times as long. */
const PATIENCE = 5

/** Fits an effect to its machine. It gives up resolution, then paints, then particles, and takes them back when there is room. */
export class Quality {
  #level = 0
  /** Stretches in a row that were too costly, or if negative, that had room to spare. */
  #strain = 0
  #patience = PATIENCE
  #hasRisen = false

  economyAt(fullRatio: number): Economy {
    const beyond = this.#level - halvingsOf(fullRatio)
    return {
      ratio: Math.max(fullRatio / 2 ** this.#level, Math.min(fullRatio, 1)),
      paints: beyond > 0 ? SLOW_PAINTS : undefined,
      share: 2 ** -Math.max(beyond - 1, 0),
    }
  }

  /** Takes in how the last stretch of frames went. */
  judge({ busy, late }: Load, fullRatio: number, isWeather: boolean): void {
    const halvings = halvingsOf(fullRatio)
    // Particles go only when frames do.
    const limitAt = (level: number): number => (isWeather && level <= halvings ? WEATHER_LIMIT : FULL_LOAD)
    const isCostly = late > SOME_LATE || (isWeather && busy > limitAt(this.#level))
    const hasRoom = !late && busy * STEP_COST < limitAt(this.#level - 1)
    if (isCostly) this.#strain = Math.max(this.#strain, 0) + (late > MOST_LATE ? 2 : 1)
    else this.#strain = hasRoom ? Math.min(this.#strain, 0) - 1 : 0

    // One costly stretch may be the page's own doing, or a start.
    if (this.#strain > 1 && this.#level <= halvings + MOST_THINNINGS) {
      if (this.#hasRisen) this.#patience *= PATIENCE
      this.#move(1)
    } else if (-this.#strain >= this.#patience && this.#level) this.#move(-1)
  }

  #move(levels: number): void {
    this.#level += levels
    this.#hasRisen = levels < 0
    this.#strain = 0
  }
}

/** Times that a ratio is halved to reach 1. */
function halvingsOf(ratio: number): number {
  return Math.max(Math.ceil(Math.log2(ratio) - 0.01), 0)
}
