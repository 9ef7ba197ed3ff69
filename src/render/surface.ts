import type { Box } from '../basics/box'

/** The part of the wrapper that is in view, in its own pixels, and the device pixels to each. */
export interface Viewport extends Box {
  ratio: number
}

/** Where the canvas's corner is, in device pixels of the wrapper, and how many of those make a CSS pixel. */
export interface Origin {
  left: number
  top: number
  ratio: number
}

/** Device pixels to spare when the canvas grows. A new size costs several frames' worth of painting. */
const HEADROOM = 64
/** Frames over which the content is watched before the canvas shrinks to it. */
const SHRINK_FRAMES = 45

/** One side of the canvas, in device pixels, changed as seldom as may be. */
class Side {
  start = 0
  length = 0
  /** The most that was needed in the frames since the last chance to shrink. */
  #longest = 0
  #frames = 0

  /** Covers `from` to `to`, inside `low` to `high`. Gives false if those do not meet. */
  fit(from: number, to: number, low: number, high: number): boolean {
    const first = Math.max(Math.floor(from), low)
    const last = Math.min(Math.ceil(to), high)
    if (!(last > first)) return false
    this.#longest = Math.max(this.#longest, last - first)
    if (last - first > this.length) this.length = last - first + HEADROOM
    if (++this.#frames > SHRINK_FRAMES) {
      if (this.length > this.#longest + 2 * HEADROOM) this.length = this.#longest + HEADROOM
      this.#longest = 0
      this.#frames = 0
    }
    this.length = Math.min(this.length, high - low)
    if (first < this.start || last > this.start + this.length) this.start = (first + last - this.length) >> 1
    this.start = Math.max(Math.min(this.start, high - this.length), low)
    return true
  }
}

/** Keeps a canvas no larger than its content needs, since the browser's cost for a canvas goes by its area. */
export class Surface {
  readonly origin: Origin = { left: 0, top: 0, ratio: 1 }
  readonly #canvas: HTMLCanvasElement
  #across = new Side()
  #down = new Side()
  #transform = ''

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas
    this.release()
  }

  /** Sizes and places the canvas for content within `bounds`. Gives false if none of that is in view. */
  fit(bounds: Readonly<Box>, { left, top, right, bottom, ratio }: Viewport): boolean {
    const canvas = this.#canvas
    const across = this.#across
    const down = this.#down
    const viewLeft = Math.round(left * ratio)
    const viewTop = Math.round(top * ratio)
    if (!across.fit(bounds.left * ratio, bounds.right * ratio, viewLeft, Math.ceil(right * ratio)))
      return false
    if (!down.fit(bounds.top * ratio, bounds.bottom * ratio, viewTop, Math.ceil(bottom * ratio))) return false
    if (canvas.width !== across.length) canvas.width = across.length
    if (canvas.height !== down.length) canvas.height = down.length
    this.origin.left = across.start
    this.origin.top = down.start
    this.origin.ratio = ratio
    // The canvas keeps its natural size, which layout cannot round, and the transform lands it on whole device pixels.
    const transform = `scale(${1 / ratio}) translate(${across.start - viewLeft}px,${down.start - viewTop}px)`
    if (transform !== this.#transform) canvas.style.transform = transform
    this.#transform = transform
    return true
  }

  /** Gives the memory of the canvas back. */
  release(): void {
    if (!this.#canvas.width) return
    this.#canvas.width = 0
    this.#canvas.height = 0
    this.#across = new Side()
    this.#down = new Side()
  }
}
