import type { Point } from '../basics/point'
import { nonNegative } from './numbers'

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

/** Bounds the work of one update, in steps. */
export interface Budget {
  spent: number
  limit: number
  /** Whether a later update will come, to play what is over the limit. */
  canWait: boolean
  /** Whether the run that is being played has had to leave steps for later. */
  behind: boolean
}

/** What the owner of a run tells the actions inside it. */
export interface Run {
  /** Whether a callback has cancelled or paused the run, so that the rest of the frame must not be played. */
  halted(): boolean
  /** Told before a `call` fires. */
  beforeCall?(): void
  /** A run that brings none is given one, for all its calls together. */
  budget?: Budget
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

/** Actions in one tree. Starting, reversing or comparing it may visit them all, and `spawn(a, a)` doubles them. */
const MOST_PARTS = 1_000_000

function countParts(recipe: readonly unknown[] = []): number {
  let parts = 1
  for (const child of recipe as ({ start?: unknown; parts?: number } | undefined)[]) {
    if (typeof child?.start === 'function') parts += child.parts ?? 1
  }
  if (parts > MOST_PARTS) throw new RangeError(`bubble-effect: an action has over ${MOST_PARTS} parts`)
  return parts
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
  nonNegative('duration', duration, Infinity)
  const action = { duration, start, reverse, recipe, parts: countParts(recipe) }
  return action
}

function refuseReverse(): never {
  throw new TypeError('bubble-effect: a To action, tween or follow has no reverse; use a By action')
}
