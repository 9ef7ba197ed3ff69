import { quote } from '../basics/messages'

function refuse(name: string, expected: string, value: unknown): never {
  const kind = typeof value === 'string' ? 'the string ' : ''
  throw new RangeError(`bubble-effect: ${name} must be ${expected}; got ${kind}${quote(value)}`)
}

/** Gives back a duration, speed or the like, and refuses what would corrupt a run. */
export function nonNegative(name: string, value: number, most: number = Number.MAX_VALUE): number {
  if (typeof value === 'number' && value >= 0 && value <= most) return value
  return refuse(name, 'a finite number, 0 or more', value)
}

/** Gives back a number of repeats, which may be `Infinity`. */
export function wholeTimes(times: number): number {
  if (times >= 0 && Math.floor(times) === Number(times)) return times
  return refuse('times', 'a whole number, 0 or more', times)
}

/** Gives back an object whose fields are all finite numbers. */
export function finite<K extends string>(values: Record<K, number>): Record<K, number> {
  for (const key in values) if (!Number.isFinite(values[key])) refuse(key, 'a finite number', values[key])
  return values
}
