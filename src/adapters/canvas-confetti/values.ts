// canvas-confetti checks nothing, so a page may pass anything. What makes no sense means the default.
import { clamp } from '../../basics/clamp'

/** The reach of a z-index. As ticks, it is over a year. */
const LARGEST_NUMBER = 2 ** 31
const LONGEST_LIST = 256

/** The result of work on a page's own values, or nothing if the browser refuses them. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work()
  } catch {
    return undefined
  }
}

/** A finite number, from a number or its text. */
export function numberOf(value: unknown, fallback: number): number {
  const number = attempt(() => Number(value ?? fallback)) ?? NaN
  return isNaN(number) ? fallback : clamp(number, -LARGEST_NUMBER, LARGEST_NUMBER)
}

/** What `read` makes of each entry of a list, or of a lone value; or of `fallback`, if that comes to nothing. */
export function entriesOf<In, Out>(
  value: In | In[] | undefined,
  fallback: In[],
  read: (entry: In) => Out | undefined,
): Out[] {
  const entries = ([value ?? []].flat() as In[])
    .slice(0, LONGEST_LIST)
    .flatMap((entry) => attempt(() => read(entry)) ?? [])
  return entries.length ? entries : (fallback.map(read) as Out[])
}
