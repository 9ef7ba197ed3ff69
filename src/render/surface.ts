import type { Box } from '../basics/box'
import { createSide, fitSide, spanOf } from './canvas-side'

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
      const wide = spanOf(bounds.left * ratio, bounds.right * ratio, viewLeft, Math.ceil(right * ratio))
      const high = spanOf(bounds.top * ratio, bounds.bottom * ratio, viewTop, Math.ceil(bottom * ratio))
      if (!(wide.length > 0 && high.length > 0)) return false
      const mustGrow = wide.length > across.length || high.length > down.length
      fitSide(across, wide, mustGrow)
      fitSide(down, high, mustGrow)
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
