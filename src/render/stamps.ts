import type { Ink } from '../particles/style'

/** Steps of a profile per device pixel. */
const PROFILE_STEPS = 16

/**
 * The pixels of a circle, whatever its colour. Each is packed as its offset in a buffer and its step
 * of a profile. Sorted by step, so they run from the centre outwards.
 */
export type Stamp = Int32Array

export const STEP_SHIFT = 22
export const OFFSET_MASK = 2 ** STEP_SHIFT - 1
/** Added to an offset to keep it positive. */
export const OFFSET_BIAS = 2 ** (STEP_SHIFT - 1)

/** A circle whose centre is `x` and `y` past that of a pixel, in a buffer of `stride` pixels a row. */
export function createStamp(x: number, y: number, radius: number, ratio: number, stride: number): Stamp {
  const entries: number[] = []
  const reach = Math.ceil(radius + ratio)
  for (let row = -reach; row <= reach + 1; row++) {
    for (let column = -reach; column <= reach + 1; column++) {
      const step = Math.max(
        Math.round((Math.hypot(column - x, row - y) - radius + (ratio + 1) / 2) * PROFILE_STEPS),
        0,
      )
      if (step < (ratio + 1) * PROFILE_STEPS)
        entries.push((step << STEP_SHIFT) + row * stride + column + OFFSET_BIAS)
    }
  }
  return Int32Array.from(entries).sort()
}

/** An ink's colours from just inside a circle's outline to just outside, premultiplied and packed as pixels. */
export function createProfile({ fill, stroke }: Ink, ratio: number): Int32Array {
  const cover = (inside: number): number => Math.min(Math.max(inside + 0.5, 0), 1)
  const entries = Array.from({ length: Math.ceil((ratio + 1) * PROFILE_STEPS) }, (_, step) => {
    const outside = step / PROFILE_STEPS - (ratio + 1) / 2
    const outline = stroke[3] * (cover(ratio / 2 - outside) - (fill[3] < 1 ? cover(-ratio / 2 - outside) : 0))
    const filled = fill[3] * cover(-outside)
    return [0, 1, 2, 3].map(
      (channel) =>
        (channel < 3 ? fill[channel] : 255) * filled +
        (channel < 3 ? stroke[channel] : 255) * outline * (1 - filled),
    )
  })
  return new Int32Array(Uint8ClampedArray.from(entries.flat()).buffer)
}
