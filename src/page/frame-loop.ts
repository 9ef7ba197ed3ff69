/** One frame of work, given the seconds since the last. */
export type Tick = (dt: number) => void

/** Seconds. After a longer frame, motion slows down instead of jumping. */
const LONGEST_FRAME = 0.1

let waiting = new Set<Tick>()
let running = new Set<Tick>()
let request = 0
/** Milliseconds; NaN while the loop sleeps, so that the first frame after it takes no time. */
let lastTime = NaN

function runFrame(time: number): void {
  const dt = Math.min(Math.max((time - lastTime) / 1000, 0), LONGEST_FRAME) || 0
  const due = waiting
  waiting = running
  running = due
  request = 0
  for (const tick of due) {
    try {
      tick(dt)
    } catch (error) {
      console.error(error)
    }
  }
  due.clear()
  lastTime = request ? time : NaN
}

/** Runs `tick` once, in the next frame of the loop that all effects share. With nothing asked for, the loop sleeps. */
export function requestTick(tick: Tick): void {
  waiting.add(tick)
  request ||= requestAnimationFrame(runFrame)
}

export function cancelTick(tick: Tick): void {
  running.delete(tick)
  if (waiting.delete(tick) && !waiting.size) {
    cancelAnimationFrame(request)
    request = 0
    lastTime = NaN
  }
}
