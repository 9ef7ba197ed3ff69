/** Gives numbers from 0 up to, but not including, 1. */
export type Random = () => number

/** A Weyl sequence put through an integer hash: fast, and the same for the same seed everywhere. */
export function createRandom(seed: number = Math.random()): Random {
  // A typed array, because a plain variable of 32 bits would be boxed on each write.
  // The second factor lets a fraction such as 0.5 count as a seed of its own.
  const state = Int32Array.of(seed ^ (seed * 2 ** 31))
  return () => {
    state[0] += 0x9e3779b9
    let bits = state[0]
    bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad)
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97)
    return (bits >>> 2) / 2 ** 30
  }
}
