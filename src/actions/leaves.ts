import type { Point } from '../basics/point'
import { inCallersZone } from '../basics/zone'
import { defineAction, type Action, type Pose } from './action'
import { finite } from './numbers'

type NumberFields<K extends string> = Record<K, number>

/** An action whose `start` gives a function of progress: 0 at the start, 1 at the end. */
function leaf<T>(
  duration: number,
  recipe: readonly unknown[],
  start: (target: T) => (progress: number) => void,
  reverse?: () => Action<T>,
): Action<T> {
  return defineAction<T>(
    duration,
    (target) => {
      const apply = start(target)
      return (seconds) => apply(duration ? seconds / duration : 1)
    },
    reverse,
    [duration, ...recipe],
  )
}

/** Adds `change` to a field and keeps what others add meanwhile, so that such actions stack. */
function shift<K extends string>(
  target: NumberFields<K>,
  key: K,
  change: number,
): (progress: number) => void {
  let base = target[key]
  let written = base
  return (progress) => {
    base += target[key] - written
    written = base + change * progress
    target[key] = written
  }
}

function move(target: Point, dx: number, dy: number): (progress: number) => void {
  const shiftX = shift(target, 'x', dx)
  const shiftY = shift(target, 'y', dy)
  return (progress) => {
    shiftX(progress)
    shiftY(progress)
  }
}

function blend<K extends string>(target: NumberFields<K>, end: NumberFields<K>): (progress: number) => void {
  const start = { ...end }
  for (const key in end) start[key] = target[key]
  return (progress) => {
    for (const key in end) target[key] = start[key] * (1 - progress) + end[key] * progress
  }
}

/** Takes any numeric fields to the given values. */
export function tween<K extends string>(
  duration: number,
  props: Record<K, number>,
): Action<Record<K, number>> {
  const end = finite({ ...props })
  return leaf(duration, [tween, end], (target) => blend(target, end))
}

/** Moves to a point. Other moves that run meanwhile add to it. */
export function moveTo(duration: number, x: number, y: number): Action<Point> {
  return leaf(duration, [moveTo, finite({ x, y })], (target) => move(target, x - target.x, y - target.y))
}

/** Moves by an offset. Moves that run together add up. */
export function moveBy(duration: number, dx: number, dy: number): Action<Point> {
  return leaf<Point>(
    duration,
    [moveBy, finite({ dx, dy })],
    (target) => move(target, dx, dy),
    () => moveBy(duration, -dx, -dy),
  )
}

/** Takes `scale` to a value. */
export function scaleTo(duration: number, scale: number): Action<Pick<Pose, 'scale'>> {
  return tween(duration, { scale })
}

/** Takes `scale` linearly to `factor` times what it was. */
export function scaleBy(duration: number, factor: number): Action<Pick<Pose, 'scale'>> {
  return leaf<Pick<Pose, 'scale'>>(
    duration,
    [scaleBy, finite({ factor })],
    (target) => blend(target, { scale: target.scale * factor }),
    factor ? () => scaleBy(duration, 1 / factor) : undefined,
  )
}

/** Takes `rotation` to a value. As in CSS, 0 to 360 is a full turn. */
export function rotateTo(duration: number, degrees: number): Action<Pick<Pose, 'rotation'>> {
  return tween(duration, { rotation: degrees })
}

/** Turns clockwise by an angle. Turns that run together add up. */
export function rotateBy(duration: number, degrees: number): Action<Pick<Pose, 'rotation'>> {
  return leaf<Pick<Pose, 'rotation'>>(
    duration,
    [rotateBy, finite({ degrees })],
    (target) => shift(target, 'rotation', degrees),
    () => rotateBy(duration, -degrees),
  )
}

/** Takes `opacity` to a value from 0 to 1. */
export function fadeTo(duration: number, opacity: number): Action<Pick<Pose, 'opacity'>> {
  return tween(duration, { opacity })
}

/** Takes `opacity` from where it is to 1. Its reverse is `fadeOut`. */
export function fadeIn(duration: number): Action<Pick<Pose, 'opacity'>> {
  return { ...fadeTo(duration, 1), reverse: () => fadeOut(duration) }
}

/** Takes `opacity` from where it is to 0. Its reverse is `fadeIn`. */
export function fadeOut(duration: number): Action<Pick<Pose, 'opacity'>> {
  return { ...fadeTo(duration, 0), reverse: () => fadeIn(duration) }
}

/** Only takes time. */
export function delay(duration: number): Action<unknown> {
  return defineAction(
    duration,
    () => () => {},
    () => delay(duration),
    [delay, duration],
  )
}

/** Calls `callback` once with the target, and takes no time. */
export function call<T = unknown>(callback: (target: T) => void): Action<T> {
  const callInZone = inCallersZone(callback)
  return defineAction<T>(
    0,
    (target) => {
      let called = false
      return (_seconds, run) => {
        if (called) return
        called = true
        run?.beforeCall?.()
        callInZone(target)
      }
    },
    () => call(callback),
    [call, callback],
  )
}
