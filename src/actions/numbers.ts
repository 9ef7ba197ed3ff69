/** Holds a value between two limits. One that is left out does not limit. */
export function clamp(value: number, low: number = -Infinity, high: number = Infinity): number {
  return Math.min(Math.max(value, low), high)
}

/** Characters of a wrong string that an error quotes. */
const LONGEST_QUOTE = 40

/** Names a wrong value on one line, so that `'0.2'` or `[0.2]` cannot be taken for the number. */
function describe(value: unknown): string {
  if (typeof value === 'string') return `the string ${JSON.stringify(value.slice(0, LONGEST_QUOTE))}`
  if (typeof value === 'number' || value === undefined || value === null) return `${value}`
  return `a value of type ${typeof value}`
}

function refuse(name: string, expected: string, value: unknown): never {
  throw new RangeError(`bubble-effect: ${name} must be ${expected}; got ${describe(value)}`)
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
