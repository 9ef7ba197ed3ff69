/** Below this rate, drag would only add rounding errors. */
export const LEAST_DRAG = 1e-4

/** Pixels that a velocity of 1 px/s covers in `seconds`, while it decays at the rate `drag`. */
export function coast(drag: number, seconds: number): number {
  return drag > LEAST_DRAG ? (1 - Math.exp(-drag * seconds)) / drag : seconds
}
