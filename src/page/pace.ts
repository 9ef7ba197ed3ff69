/** Milliseconds by which a frame may be early and still count, since a screen's times are never exact. */
const TOLERANCE = 2

/** Lets through at most so many frames a second, and hands the time of the others on to them. */
export class Pace {
  #nextAt = -Infinity
  #saved = 0

  /** The seconds that this frame stands for, or nothing if it is to be skipped. `time` is in milliseconds. */
  take(dt: number, time: number, maxFps: number | undefined): number | undefined {
    this.#saved += dt
    if (maxFps) {
      const period = 1000 / maxFps
      // A limit that was raised meanwhile holds at once.
      const due = Math.min(this.#nextAt, time + period)
      if (time < due - TOLERANCE) return
      this.#nextAt = (time - due < period ? due : time) + period
    }
    const seconds = this.#saved
    this.#saved = 0
    return seconds
  }
}
