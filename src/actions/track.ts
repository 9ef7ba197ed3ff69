import { clamp } from '../basics/clamp'
import { ENDED, TOLERANCE, type Action, type Budget, type Step } from './action'
import { nonNegative } from './numbers'

/** One run of an action or timer. */
export interface Playback<T = unknown> {
  readonly target: T
  readonly tag: string | number | undefined
  /** True once it has ended or been cancelled. */
  readonly done: boolean
  /** Resolves on the end or on cancel; never rejects. */
  readonly finished: Promise<void>
  /** Multiplies this run's time, and can be set at any moment. Default 1. */
  speed: number
  pause(): void
  resume(): void
  cancel(): void
}

/** A playback as its scheduler sees it. */
export interface Track<T = unknown> {
  playback: Playback<T>
  /** This run's seconds per second of the scheduler; 0 while it is held. */
  rate(): number
  advance(dt: number): void
}

/** What a track needs of its scheduler. */
export interface TrackOwner {
  budget: Budget
  /** The scheduler's time scale, or 0 while it or the target is paused. */
  rateOf(target: unknown): number
  wake(): void
  remove(track: Track): void
}

/** Huge speeds multiply to infinity, which would turn into NaN. */
function capped(value: number): number {
  return clamp(value, 0, Number.MAX_VALUE)
}

export function createTrack<T>(
  owner: TrackOwner,
  target: T,
  action: Action<T>,
  tag: Playback['tag'],
): Track<T> {
  const step: Step = action.start(target)
  let elapsed = 0
  let speed = 1
  let paused = false
  let resolve: () => void

  const playback = {
    target,
    tag,
    done: false,
    finished: new Promise<void>((settle) => (resolve = settle)),
    get speed(): number {
      return speed
    },
    set speed(value: number) {
      speed = nonNegative('speed', value)
      owner.wake()
    },
    pause(): void {
      paused = true
    },
    resume(): void {
      paused = false
      owner.wake()
    },
    cancel(): void {
      playback.done = true
      owner.remove(track)
      resolve()
    },
  }
  const rate = (): number => (paused ? 0 : capped(speed * owner.rateOf(target)))
  const run = { budget: owner.budget, halted: (): boolean => playback.done || !rate() }

  const advance = (dt: number): void => {
    if (!rate()) return
    elapsed = capped(elapsed + dt * rate())
    const timeIsUp = elapsed >= action.duration - TOLERANCE
    const ended = step(timeIsUp ? action.duration : elapsed, run) === ENDED
    if (ended || (timeIsUp && !run.halted() && !run.budget.behind)) playback.cancel()
  }

  const track = { playback, rate, advance }
  return track
}
