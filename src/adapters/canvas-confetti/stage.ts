import type { Box } from '../../basics/box'
import { appendOverlay, createOverlayNodes, raiseOverlay, removeOverlay } from '../../page/overlay/nodes'
import { createSurface, type CanvasOrigin } from '../../render/surface'

/** Where confetti is shown, from the first piece to the last. */
export interface ConfettiStage {
  canvas: HTMLCanvasElement
  /** Of the area that confetti may cover, in the pixels that options count in, as last measured. */
  width: number
  height: number
  /** Follows the page. */
  measure(): void
  /** Makes the canvas ready for ink within `box`, at `ratio` if it can. */
  fit(box: Box, ratio: number): CanvasOrigin
  close(): void
}

/** After any of these, something may have entered the top layer, above the confetti. */
const COVERING_EVENTS = ['toggle', 'focusin', 'fullscreenchange']
const FILL = 'width:100%;height:100%'

/** The whole viewport: above everything if `zIndex` is NaN. */
export function pageStage(zIndex: number): ConfettiStage {
  const nodes = createOverlayNodes(window)
  const { host, anchor, frame, canvas } = nodes
  const surface = createSurface(canvas)
  const isOnTop = isNaN(zIndex)
  let isCovered = true
  const noteCovered = (): boolean => (isCovered = true)
  for (const type of COVERING_EVENTS) addEventListener(type, noteCovered, true)
  anchor.style.cssText = `position:fixed;z-index:${Math.round(zIndex)};${FILL}`
  // A canvas at 1× is cheaper to enlarge without smoothing.
  frame.style.cssText = `${FILL};image-rendering:pixelated`

  const stage: ConfettiStage = {
    canvas,
    width: 0,
    height: 0,
    measure() {
      // A router may have swapped the body.
      if (!host.isConnected) {
        appendOverlay(nodes, document.body ?? document.documentElement)
        noteCovered()
      }
      if (isOnTop && isCovered) raiseOverlay(nodes)
      isCovered = false
      stage.width = frame.clientWidth
      stage.height = frame.clientHeight
    },
    fit(box, ratio) {
      if (!surface.fit(box, { left: 0, top: 0, right: stage.width, bottom: stage.height, ratio }))
        surface.release()
      return surface.origin
    },
    close() {
      for (const type of COVERING_EVENTS) removeEventListener(type, noteCovered, true)
      surface.release()
      removeOverlay(nodes)
    },
  }
  return stage
}

/** A page's own canvas. Unless it `resizes`, its size is left alone and its pixels are the unit. */
export function canvasStage(canvas: HTMLCanvasElement, resizes: boolean): ConfettiStage {
  const sizeOnPage = (): string => `${[canvas.clientWidth, canvas.clientHeight]}`
  let fitted = ''

  function resize(ratio: number): void {
    const { width, height, clientWidth, clientHeight } = canvas
    const before = sizeOnPage()
    if (!resizes || !clientWidth || fitted === `${before},${ratio}`) return
    fitted = `${before},${ratio}`
    canvas.width = clientWidth * ratio
    canvas.height = clientHeight * ratio
    // Where CSS gives a canvas no size, its pixels do, and so they must stay.
    if (sizeOnPage() !== before) Object.assign(canvas, { width, height })
  }

  const stage: ConfettiStage = {
    canvas,
    width: 0,
    height: 0,
    measure() {
      stage.width = (resizes && canvas.clientWidth) || canvas.width
      stage.height = (resizes && canvas.clientHeight) || canvas.height
    },
    fit(_, ratio) {
      resize(ratio)
      return { left: 0, top: 0, ratio: canvas.width / stage.width }
    },
    // As canvas-confetti leaves it, for a program that reads its `width`.
    close: () => resize(1),
  }
  return stage
}
