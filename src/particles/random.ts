/** Gives numbers from 0 up to, but not including, 1. */
export type Random = () => number

/** 2³² divided by the golden ratio: steps of it visit every integer, far apart. */
const GOLDEN_STEP = 0x9e3779b9

/** Thirty well-mixed bits for the `index`th place of the sequence that starts at the integer `start`. */
export function hashAt(start: number, index: number): number {
  let bits = (start + Math.imul(index, GOLDEN_STEP)) | 0
  bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad)
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97)
  return bits >>> 2
}

/** The second factor lets a fraction such as 0.5 count as a seed of its own. */
function toInteger(seed: number): number {
  return seed ^ (seed * 2 ** 31)
}

/** Fast, and the same for the same seed everywhere. */
export function createRandom(seed: number): Random {
  const start = toInteger(seed)
  let index = 0
  return () => hashAt(start, ++index) / 2 ** 30
}

/** The seed of another stream, so that what one part draws never shifts the numbers of another. */
export function branchSeed(seed: number, branch: number): number {
  return hashAt(~toInteger(seed), branch + 1)
}
