// How long each side of the canvas is. Its area costs in every frame, and a new size costs far more, once.

/** Device pixels to spare when the canvas grows, at the least. */
const HEADROOM = 64
/** A new size costs as much as this many frames do for the whole of the canvas's area. */
const RESIZE_FRAMES = 20
/** Content that outgrows the canvas again within so many frames is still spreading, and gets more headroom each time. */
const SPURT_FRAMES = 60
const SPURT_GROWTH = 4
/** The most headroom that it then gets, as a share of its length. */
const SPURT_SHARE = 0.3
/** Frames between two chances for the canvas to shrink to its content. */
const SHRINK_FRAMES = 45

/** One side of the canvas, in device pixels, changed as seldom as may be. */
export interface Side {
  start: number
  length: number
  /** What it was given to spare when it last grew, and the frames since then. */
  headroom: number
  age: number
  /** The most that was needed in the frames since the last chance to shrink. */
  longest: number
  /** What its needless length has cost so far, in frames. */
  waste: number
}

/** What a side must cover, from `first` on, and the ends of the view. In device pixels. */
type Span = Record<'first' | 'length' | 'low' | 'high', number>

export const createSide = (): Side => ({ start: 0, length: 0, headroom: 0, age: 0, longest: 0, waste: 0 })

/** The part of `from` to `to` that is inside `low` to `high`. It has no length if those do not meet. */
export function spanOf(from: number, to: number, low: number, high: number): Span {
  const first = Math.max(Math.floor(from), low)
  return { first, length: Math.min(Math.ceil(to), high) - first, low, high }
}

function grow(side: Side, needed: number): number {
  const spurt = side.age < SPURT_FRAMES ? Math.min(side.headroom * SPURT_GROWTH, needed * SPURT_SHARE) : 0
  side.headroom = Math.max(Math.floor(spurt), HEADROOM)
  side.age = side.longest = side.waste = 0
  return needed + side.headroom
}

/** A side shrinks once its waste would have paid for that. */
function keepOrShrink(side: Side, needed: number): number {
  const { length } = side
  side.longest = Math.max(side.longest, needed)
  if (++side.age % SHRINK_FRAMES) return length
  const spare = length - side.longest - HEADROOM
  side.longest = 0
  side.waste = spare > HEADROOM ? side.waste + (SHRINK_FRAMES * spare) / length : 0
  if (side.waste < RESIZE_FRAMES) return length
  side.waste = 0
  return length - spare
}

/** Makes a side cover a span. `mustGrow` says that the canvas gets a new size anyway, for this side or the other. */
export function fitSide(side: Side, { first, length: needed, low, high }: Span, mustGrow: boolean): void {
  const isFull = mustGrow && needed + HEADROOM / 2 > side.length
  const length = Math.min(isFull ? grow(side, needed) : keepOrShrink(side, needed), high - low)
  let { start } = side
  if (first < start || first + needed > start + length) start = first + ((needed - length) >> 1)
  side.start = Math.max(Math.min(start, high - length), low)
  side.length = length
}
