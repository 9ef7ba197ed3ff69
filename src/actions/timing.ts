import { clamp } from '../basics/clamp'
import { defineAction, type Action, type Step } from './action'
import type { Curve } from './curves'
import { nonNegative } from './numbers'

/** Plays an action `factor` times as fast; 0 freezes it. */
export function speed<T>(action: Action<T>, factor: number): Action<T> {
  nonNegative('speed', factor)
  const duration = action.duration > 0 ? action.duration / factor : 0
  // Dividing and multiplying may round short of the end, which must be met exactly.
  const scale = (seconds: number): number =>
    seconds === duration ? action.duration : Math.min(seconds * factor, Number.MAX_VALUE)
  return defineAction<T>(
    duration,
    (target) => {
      const step: Step = action.start(target)
      return (seconds, run, furthest = seconds) => step(scale(seconds), run, scale(furthest))
    },
    () => speed(action.reverse(), factor),
    [speed, action, factor],
  )
}

/** The action that undoes `action`. Throws for a To action, `tween` or `follow`. */
export function reverse<T>(action: Action<T>): Action<T> {
  return action.reverse()
}

const PEAK_SAMPLES = 256

/**
 * The curve held at its highest value so far. The peaks come from a fixed grid, not from the
 * frames that happen to be played, so the result is the same at any frame rate.
 */
function neverFalling(curve: Curve): Curve {
  const peaks = [0]
  return (progress) => {
    const cell = Math.floor(progress * PEAK_SAMPLES)
    while (peaks.length < cell + 2) {
      peaks.push(Math.max(peaks[peaks.length - 1], curve(peaks.length / PEAK_SAMPLES)))
    }
    return clamp(curve(progress), peaks[cell], Math.min(peaks[cell + 1], 1))
  }
}

/** Reshapes the time of a finite action by a curve. */
export function ease<T>(action: Action<T>, curve: Curve): Action<T> {
  const { duration } = action
  if (duration === Infinity) throw new RangeError('bubble-effect: an endless action cannot be eased')
  const rising = neverFalling(curve)
  const bend = (seconds: number, by: Curve): number =>
    seconds > 0 && seconds < duration ? by(seconds / duration) * duration : seconds
  return defineAction<T>(
    duration,
    (target) => {
      const step: Step = action.start(target)
      return (seconds, run, furthest = seconds) => {
        step(bend(seconds, curve), run, bend(furthest, rising))
      }
    },
    // The mirrored curve is a new function each time, so it cannot stand in a recipe.
    () => ({
      ...ease(action.reverse(), (progress) => 1 - curve(1 - progress)),
      recipe: [reverse, action, curve],
    }),
    [ease, action, curve],
  )
}
