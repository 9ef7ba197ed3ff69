/** A rectangle by its edges. */
export interface Box {
  left: number
  top: number
  right: number
  bottom: number
}

/** The part of the wrapper that is in view, in its own pixels, and the device pixels to each. */
export interface Viewport extends Box {
  ratio: number
}

/** Device pixels to spare when the canvas grows. A new size costs several frames' worth of painting. */
const HEADROOM = 64
/** Frames over which the ink is watched before the canvas shrinks to it. */
const SHRINK_FRAMES = 45

/** One side of the canvas, in device pixels: where it starts, and how long it is. */
type Side = [start: number, length: number]

/** Gives the side that covers `from` to `to` inside `low` to `high`, changed as seldom as may be; none if they do not meet. */
function createSideFitter(): (from: number, to: number, low: number, high: number) => Side | undefined {
  const side: Side = [0, 0]
  let longest = 0
  let frames = 0
  return (from, to, low, high) => {
    const first = Math.max(Math.floor(from), low)
    const last = Math.min(Math.ceil(to), high)
    if (!(last > first)) return
    let [start, length] = side
    longest = Math.max(longest, last - first)
    if (last - first > length) length = last - first + HEADROOM
    if (++frames > SHRINK_FRAMES) {
      if (length > longest + 2 * HEADROOM) length = longest + HEADROOM
      longest = frames = 0
    }
    length = Math.min(length, high - low)
    if (first < start || last > start + length) start = (first + last - length) >> 1
    side[0] = Math.max(Math.min(start, high - length), low)
    side[1] = length
    return side
  }
}

/**
 * Keeps a canvas no larger than its ink needs, since the browser's cost for a canvas goes by its area.
 * The result takes the ink's box in device pixels of the wrapper, and changes its left and top to
 * those of the canvas. It gives false if none of the ink is in view.
 */
export function createSurface(canvas: HTMLCanvasElement): (ink: Box, viewport: Viewport) => boolean {
  const fitAcross = createSideFitter()
  const fitDown = createSideFitter()
  return (ink, { left, top, right, bottom, ratio }) => {
    const viewLeft = Math.round(left * ratio)
    const viewTop = Math.round(top * ratio)
    const across = fitAcross(ink.left, ink.right, viewLeft, Math.ceil(right * ratio))
    const down = fitDown(ink.top, ink.bottom, viewTop, Math.ceil(bottom * ratio))
    if (!across || !down) return false
    if (canvas.width !== across[1]) canvas.width = across[1]
    if (canvas.height !== down[1]) canvas.height = down[1]
    ink.left = across[0]
    ink.top = down[0]
    // The canvas keeps its natural size, which layout cannot round, and the transform lands it on whole device pixels.
    canvas.style.transform = `scale(${1 / ratio}) translate(${ink.left - viewLeft}px,${ink.top - viewTop}px)`
    return true
  }
}
