/** Maps progress to eased progress: 0 to 0 and 1 to 1, and anything between. */
export type Curve = (progress: number) => number

const BACK_OVERSHOOT = 1.70158
const ELASTIC_PERIOD = 0.3

function mirror(curveIn: Curve, t: number): number {
  return 1 - curveIn(1 - t)
}

function inThenOut(curveIn: Curve, t: number): number {
  return t < 0.5 ? curveIn(2 * t) / 2 : 1 - curveIn(2 - 2 * t) / 2
}

/** Constant speed. */
export const linear: Curve = (t) => t

/** Gentle: a quarter of a sine wave. */
export const sineIn: Curve = (t) => 1 - Math.sin(((1 - t) * Math.PI) / 2)
/** `sineIn` mirrored in time. */
export const sineOut: Curve = (t) => mirror(sineIn, t)
/** `sineIn`, then `sineOut`. */
export const sineInOut: Curve = (t) => inThenOut(sineIn, t)

/** Constant acceleration. */
export const quadIn: Curve = (t) => t * t
/** `quadIn` mirrored in time. */
export const quadOut: Curve = (t) => mirror(quadIn, t)
/** `quadIn`, then `quadOut`. */
export const quadInOut: Curve = (t) => inThenOut(quadIn, t)

/** A stronger acceleration. */
export const cubicIn: Curve = (t) => t * t * t
/** `cubicIn` mirrored in time. */
export const cubicOut: Curve = (t) => mirror(cubicIn, t)
/** `cubicIn`, then `cubicOut`. */
export const cubicInOut: Curve = (t) => inThenOut(cubicIn, t)

/** Draws back by a tenth first. */
export const backIn: Curve = (t) => t * t * (t + BACK_OVERSHOOT * (t - 1))
/** `backIn` mirrored in time. */
export const backOut: Curve = (t) => mirror(backIn, t)
/** `backIn`, then `backOut`. */
export const backInOut: Curve = (t) => inThenOut(backIn, t)

/** Three growing hops, then the leap. */
export const bounceIn: Curve = (t) => {
  // In elevenths of the time the arcs are 1, 2, 4 and 8 wide, and the last is cut at its top.
  const time = t * 11
  const halfWidth = time < 1 ? 0.5 : time < 3 ? 1 : time < 7 ? 2 : 4
  const top = 3 * halfWidth - 1
  return (halfWidth ** 2 - (time - top) ** 2) / 16
}
/** `bounceIn` mirrored in time. */
export const bounceOut: Curve = (t) => mirror(bounceIn, t)
/** `bounceIn`, then `bounceOut`. */
export const bounceInOut: Curve = (t) => inThenOut(bounceIn, t)

/** A spring that winds up. */
export const elasticIn: Curve = (t) =>
  t === 0 ? 0 : 2 ** (10 * (t - 1)) * Math.cos(((t - 1) * 2 * Math.PI) / ELASTIC_PERIOD)
/** `elasticIn` mirrored in time. */
export const elasticOut: Curve = (t) => mirror(elasticIn, t)
/** `elasticIn`, then `elasticOut`. */
export const elasticInOut: Curve = (t) => inThenOut(elasticIn, t)
