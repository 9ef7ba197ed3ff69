/**
 * An immutable description of change over time. The state of a run lives in what `start`
 * returns, so one action can drive any number of targets.
 */
export interface Action<T> {
  /** Seconds; `Infinity` for an endless action. */
  readonly duration: number
  /** Begins a run. The result is called with the seconds that have passed since. */
  start(target: T): (seconds: number) => void
  /** The action that undoes this one. Throws if there is none. */
  reverse(): Action<T>
}

/** The fields that the built-in actions change. */
export interface Pose extends Point {
  scale: number
  /** Degrees clockwise. */
  rotation: number
  /** From 0 to 1. */
  opacity: number
}

/** A position in pixels; y points down. */
export interface Point {
  x: number
  y: number
}

/** What the owner of a run tells the actions inside it. */
export interface Run {
  /** Whether a callback has cancelled or paused the run, so that the rest of the frame must not be played. */
  halted(): boolean
  /** Told before a `call` fires. */
  beforeCall?(): void
}

/**
 * What `start` returns, as the combinators see it. An overshooting curve moves `seconds` back
 * and forth; `furthest` is the same clock held from going back, for actions that cannot rewind.
 */
export type Step = (seconds: number, run?: Run, furthest?: number) => unknown

/** Returned by the step of an endless action that has come to an end after all. */
export const ENDED = 'ended'

/** Seconds. Sums of frame times miss a boundary by rounding; this much short counts as there. */
export const TOLERANCE = 1e-9

/** Gives back a duration, speed or the like, and refuses what would hang or corrupt a run. */
export function nonNegative(name: string, value: number, most: number = Number.MAX_VALUE): number {
  if (typeof value === 'number' && value >= 0 && value <= most) return value
  throw new RangeError(`bubble-effect: ${name} must be a finite number, 0 or more; got ${value}`)
}

/** Gives back a number of repeats, which may be `Infinity`. */
export function wholeTimes(times: number): number {
  if (times >= 0 && !(times % 1)) return times
  throw new RangeError(`bubble-effect: times must be a whole number, 0 or more; got ${times}`)
}

/**
 * Builds an action. `recipe` lists its maker and arguments, by which two actions made apart can
 * be seen to be equal; an action without one equals only itself.
 */
export function defineAction<T>(
  duration: number,
  start: (target: T) => Step,
  reverse: () => Action<T> = refuseReverse,
  recipe?: readonly unknown[],
): Action<T> {
  const action = { duration: nonNegative('duration', duration, Infinity), start, reverse, recipe }
  return action
}

function refuseReverse(): never {
  throw new TypeError('bubble-effect: a To action, tween or follow has no reverse; use a By action')
}
