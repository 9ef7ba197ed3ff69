import type { Action } from './action'
import { createBudget, MOST_STEPS, spendFrom } from './budget'
import { nonNegative } from './numbers'
import { timer, type TimerOptions } from './timer'
import { createTrack, type Playback, type Track, type TrackOwner } from './track'

export type { Playback }

export interface ScheduleOptions extends TimerOptions {
  /** The object with which the timer is paused, found and cancelled. */
  target?: object
  tag?: string | number
}

/** Steps that each playback may still take once an update has spent its budget, so that a greedy one holds up no other. */
const RESERVED_STEPS = 100
/** The budget while work is left over from the last update, which may go on for ever and must leave the page usable. */
const CATCH_UP_STEPS = 10_000
const MOST_PLAYBACKS = 100_000

/** Plays actions and timers on a clock that you advance. */
export class Scheduler {
  /** Each track, with the number of the update during or after which it was added. */
  readonly #tracks = new Map<Track, number>()
  /** Paused targets, and the scheduler itself when it is paused as a whole. */
  readonly #paused = new WeakSet<object>()
  readonly #owner: TrackOwner
  #timeScale = 1
  #tick = 0
  #updating = false
  #catchingUp = false
  #warned = false
  #overflow: { error: RangeError; lastTick: number; logged: boolean } | undefined

  /** @param onWake Called when there may be work again, for a loop that sleeps while `idle`. */
  constructor(onWake?: () => void) {
    this.#owner = {
      budget: createBudget(true),
      rateOf: (target) =>
        this.#paused.has(this) || this.#paused.has(target as object) ? 0 : this.#timeScale,
      wake: () => onWake?.(),
      remove: (track) => this.#tracks.delete(track),
    }
  }

  /** Multiplies all time. Default 1. */
  get timeScale(): number {
    return this.#timeScale
  }

  set timeScale(value: number) {
    this.#timeScale = nonNegative('timeScale', value)
    this.#owner.wake()
  }

  /** True when `update` has nothing to advance: all has ended, or is paused or at speed 0. */
  get idle(): boolean {
    for (const track of this.#tracks.keys()) if (track.rate()) return false
    return true
  }

  /** Advances by `dt` seconds. What a callback adds meanwhile begins with the next update. */
  update(dt: number): void {
    nonNegative('dt', dt)
    const { budget } = this.#owner
    const tick = ++this.#tick
    // An update from inside a callback goes on spending the budget of the one around it.
    const nested = this.#updating
    const steps = this.#catchingUp ? CATCH_UP_STEPS : MOST_STEPS
    if (!nested) {
      budget.spent = 0
      this.#catchingUp = false
    }
    this.#updating = true
    try {
      spendFrom(budget, () => {
        for (const [track, addedAt] of this.#tracks) {
          if (addedAt >= tick) break
          if (!nested) budget.limit = Math.max(steps, budget.spent + RESERVED_STEPS)
          this.#advance(track, dt)
        }
      })
    } finally {
      this.#updating = nested
    }
  }

  /** Starts `action` on `target`. If it throws during an update, the error is logged and this run alone is cancelled. */
  run<T>(target: T, action: Action<NoInfer<T>>, { tag }: { tag?: string | number } = {}): Playback<T> {
    this.#checkRoom()
    const track = createTrack(this.#owner, target, action, tag)
    this.#tracks.set(track, this.#tick)
    this.#owner.wake()
    return track.playback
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
    for (const track of this.#tracks.keys()) track.playback.cancel()
  }

  /** Holds a target's playbacks, later ones too, or without a target the whole scheduler. */
  pause(target: object = this): void {
    this.#paused.add(target)
  }

  /** Undoes `pause` with the same argument. */
  resume(target: object = this): void {
    this.#paused.delete(target)
    this.#owner.wake()
  }

  #advance(track: Track, dt: number): void {
    const { budget } = this.#owner
    budget.behind = false
    try {
      track.advance(dt)
    } catch (error) {
      track.playback.cancel()
      const overflow = this.#overflow?.error === error ? this.#overflow : undefined
      if (!overflow?.logged) console.error(error)
      if (overflow) overflow.logged = true
    }
    this.#catchingUp ||= budget.behind
    if (budget.behind && !this.#warned) {
      this.#warned = true
      console.warn(`bubble-effect: an update needs over ${MOST_STEPS} steps; the rest waits for the next`)
    }
  }

  /** Callbacks are refused to the end of the next update, or those that multiply would refill the room for ever. */
  #checkRoom(): void {
    if (this.#updating && this.#overflow && this.#tick <= this.#overflow.lastTick) throw this.#overflow.error
    if (this.#tracks.size < MOST_PLAYBACKS) return
    const error = new RangeError(`bubble-effect: a scheduler holds at most ${MOST_PLAYBACKS} playbacks`)
    if (this.#updating) this.#overflow = { error, lastTick: this.#tick + 1, logged: false }
    throw error
  }

  #matching(target: unknown, tag?: string | number): Playback[] {
    return [...this.#tracks.keys()]
      .map((track) => track.playback)
      .filter((playback) => playback.target === target && (tag === undefined || playback.tag === tag))
  }
}
