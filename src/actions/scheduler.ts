import { ENDED, nonNegative, TOLERANCE, type Action, type Step } from './action'
import { timer, type TimerOptions } from './timer'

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

export interface ScheduleOptions extends TimerOptions {
  /** The object with which the timer is paused, found and cancelled. */
  target?: object
  tag?: string | number
}

interface Track {
  playback: Playback
  /** This run's seconds per second of the scheduler; 0 while it is held. */
  rate(): number
  advance(dt: number): void
}

/** Plays actions and timers on a clock that you advance. */
export class Scheduler {
  readonly #tracks = new Set<Track>()
  /** Paused targets, and the scheduler itself when it is paused as a whole. */
  readonly #paused = new WeakSet<object>()
  readonly #onWake: (() => void) | undefined
  #timeScale = 1
  #tick = 0

  /** @param onWake Called when there may be work again, for a loop that sleeps while `idle`. */
  constructor(onWake?: () => void) {
    this.#onWake = onWake
  }

  /** Multiplies all time. Default 1. */
  get timeScale(): number {
    return this.#timeScale
  }

  set timeScale(value: number) {
    this.#timeScale = nonNegative('timeScale', value)
    this.#onWake?.()
  }

  /** True when `update` has nothing to advance: all has ended, or is paused or at speed 0. */
  get idle(): boolean {
    for (const track of this.#tracks) if (track.rate()) return false
    return true
  }

  /** Advances by `dt` seconds. What a callback adds meanwhile begins with the next update. */
  update(dt: number): void {
    nonNegative('dt', dt)
    this.#tick++
    for (const track of this.#tracks) track.advance(dt)
  }

  /** Starts `action` on `target`. If it throws during an update, the error is logged and this run alone is cancelled. */
  run<T>(target: T, action: Action<NoInfer<T>>, { tag }: { tag?: string | number } = {}): Playback<T> {
    const step: Step = action.start(target)
    const addedAt = this.#tick
    const wake = this.#onWake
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
        wake?.()
      },
      pause(): void {
        paused = true
      },
      resume(): void {
        paused = false
        wake?.()
      },
      cancel: (): void => {
        playback.done = true
        this.#tracks.delete(track)
        resolve()
      },
    }
    const run = { halted: (): boolean => playback.done || !track.rate() }
    const track: Track = {
      playback,
      rate: () =>
        paused || this.#paused.has(this) || this.#paused.has(target as object) ? 0 : speed * this.#timeScale,
      advance: (dt) => {
        if (addedAt === this.#tick || !track.rate()) return
        elapsed += dt * track.rate()
        const complete = elapsed >= action.duration - TOLERANCE
        try {
          const ended = step(complete ? action.duration : elapsed, run) === ENDED
          if (!ended && (!complete || run.halted())) return
        } catch (error) {
          console.error(error)
        }
        playback.cancel()
      },
    }
    this.#tracks.add(track)
    wake?.()
    return playback
  }

  /** Calls `callback` at intervals, with the seconds since its last call. */
  schedule(callback: (dt: number) => void, options: ScheduleOptions = {}): Playback<object | undefined> {
    return this.run(options.target, timer(callback, options), options)
  }

  /** The oldest unfinished playback with this target and tag. */
  find<T>(target: T, tag: string | number): Playback<T> | undefined {
    return this.#matching(target, tag)[0] as Playback<T> | undefined
  }

  /** Cancels a target's playbacks, or those of them with `tag`. */
  cancel(target: unknown, tag?: string | number): void {
    for (const playback of this.#matching(target, tag)) playback.cancel()
  }

  /** Cancels everything. */
  clear(): void {
    for (const track of this.#tracks) track.playback.cancel()
  }

  /** Holds a target's playbacks, later ones too, or without a target the whole scheduler. */
  pause(target: object = this): void {
    this.#paused.add(target)
  }

  /** Undoes `pause` with the same argument. */
  resume(target: object = this): void {
    this.#paused.delete(target)
    this.#onWake?.()
  }

  #matching(target: unknown, tag?: string | number): Playback[] {
    return [...this.#tracks]
      .map((track) => track.playback)
      .filter((playback) => playback.target === target && (tag === undefined || playback.tag === tag))
  }
}
