import type { Box } from '../basics/box'

/** The part of the wrapper that is in view, in its own pixels, and the device pixels to each. */
export interface Viewport extends Box {
  ratio: number
}

/** Where the canvas's corner is, in device pixels of the wrapper, and how many of those make a CSS pixel. */
export interface CanvasOrigin {
  left: number
  top: number
  ratio: number
}

/** Device pixels to spare when the canvas grows. A new size costs several frames' worth of painting. */
const HEADROOM = 64
/** Frames over which the content is watched before the canvas shrinks to it. */
const SHRINK_FRAMES = 45

/** One side of the canvas, in device pixels, changed as seldom as may be. */
interface Side {
  start: number
  length: number
  /** The most that was needed in the frames since the last chance to shrink. */
  longest: number
  frames: number
}

const createSide = (): Side => ({ start: 0, length: 0, longest: 0, frames: 0 })

/** Makes a side cover `from` to `to`, inside `low` to `high`. Gives false if those do not meet. */
function fitSide(side: Side, from: number, to: number, low: number, high: number): boolean {
  const first = Math.max(Math.floor(from), low)
  const last = Math.min(Math.ceil(to), high)
  if (!(last > first)) return false
  let { start, length } = side
  side.longest = Math.max(side.longest, last - first)
  if (last - first > length) length = last - first + HEADROOM
  if (++side.frames > SHRINK_FRAMES) {
    if (length > side.longest + 2 * HEADROOM) length = side.longest + HEADROOM
    side.longest = side.frames = 0
  }
  length = Math.min(length, high - low)
  if (first < start || last > start + length) start = (first + last - length) >> 1
  side.start = Math.max(Math.min(start, high - length), low)
  side.length = length
  return true
}

/** Keeps a canvas no larger than its content needs, since the browser's cost for a canvas goes by its area. */
export interface Surface {
  readonly origin: CanvasOrigin
  /** Sizes and places the canvas for content within `bounds`. Gives false if none of that is in view. */
  fit(bounds: Readonly<Box>, viewport: Viewport): boolean
  /** Gives the memory of the canvas back. */
  release(): void
}

export function createSurface(canvas: HTMLCanvasElement): Surface {
  const origin = { left: 0, top: 0, ratio: 1 }
  let across = createSide()
  let down = createSide()
  let lastTransform = ''

  function release(): void {
    if (!canvas.width) return
    canvas.width = canvas.height = 0
    across = createSide()
    down = createSide()
  }

  release()
  return {
    origin,
    release,
    fit(bounds, { left, top, right, bottom, ratio }) {
      const viewLeft = Math.round(left * ratio)
      const viewTop = Math.round(top * ratio)
      const isInView =
        fitSide(across, bounds.left * ratio, bounds.right * ratio, viewLeft, Math.ceil(right * ratio)) &&
        fitSide(down, bounds.top * ratio, bounds.bottom * ratio, viewTop, Math.ceil(bottom * ratio))
      if (!isInView) return false
      if (canvas.width !== across.length) canvas.width = across.length
      if (canvas.height !== down.length) canvas.height = down.length
      origin.left = across.start
      origin.top = down.start
      origin.ratio = ratio
      // The canvas keeps its natural size, which layout cannot round, and the transform lands it on whole device pixels.
      const transform = `scale(${1 / ratio}) translate(${across.start - viewLeft}px,${down.start - viewTop}px)`
      if (transform !== lastTransform) canvas.style.transform = lastTransform = transform
      return true
    },
  }
}
