/** Milliseconds by which a frame may be early and still count, since a screen's times are never exact. */
const TOLERANCE = 2

/**
 * The result lets through at most `maxFps` frames a second, and hands the time of the others on to them. It gives
 * the seconds that a frame stands for, or nothing if that is to be skipped. `time` is in milliseconds.
 */
export function createPace(
  usual: { maxFps?: number } = {},
): (dt: number, time: number, maxFps?: number) => number | undefined {
  let nextAt = -Infinity
  let saved = 0
  return (dt, time, maxFps = usual.maxFps) => {
    saved += dt
    if (maxFps) {
      const period = 1000 / maxFps
      // A limit that was raised meanwhile holds at once.
      const due = Math.min(nextAt, time + period)
      if (time < due - TOLERANCE) return
      nextAt = (time - due < period ? due : time) + period
    }
    const seconds = saved
    saved = 0
    return seconds
  }
}
