import { native } from '../../basics/native'
import { bodyOf } from '../../page/dom'
import { appendOverlay, createOverlayNodes, raiseOverlay, removeOverlay } from '../../page/overlay/nodes'
import type { CanvasSize } from './orders'
import type { OpenStage } from './stage'
import { releaseCanvas } from './worker-link'

/** After any of these, something may have entered the top layer, above the confetti. */
const COVERING_EVENTS = 'toggle focusin fullscreenchange'
/** No rule of the page outranks these. A canvas at 1× is cheaper to enlarge without smoothing. */
const CANVAS_STYLE = [
  'all:initial',
  'display:block',
  'width:100%',
  'height:100%',
  'pointer-events:none',
  'image-rendering:pixelated',
]

/** The whole viewport: above everything if `zIndex` is NaN. */
export function pageStage(zIndex: number, usesWorker: boolean): OpenStage {
  return (scope, askToMeasure) => {
    const nodes = createOverlayNodes(window)
    const { host, anchor, frame, canvas, scratch } = nodes
    anchor.style.cssText = `position:fixed;z-index:${Math.round(zIndex)};width:100%;height:100%`
    // The canvas stands in the light DOM, where a page's tests look for it, and is shown through a slot.
    frame.replaceWith(native(document).createElement('slot'))
    host.append(canvas)
    canvas.style.cssText = CANVAS_STYLE.map((rule) => `${rule}!important;`).join('')

    let isCovered = false
    scope.listen(window, COVERING_EVENTS, () => {
      isCovered = true
      askToMeasure()
    })
    scope.onClose(() => {
      removeOverlay(nodes)
      releaseCanvas(canvas)
    })

    function measure(): CanvasSize {
      // It is not in the page at first, nor after a router has swapped the body.
      const isNew = !host.isConnected
      if (isNew) appendOverlay(nodes, bodyOf(document))
      if (isNaN(zIndex) && (isNew || isCovered)) raiseOverlay(nodes)
      isCovered = false
      return { width: canvas.clientWidth, height: canvas.clientHeight, ratio: devicePixelRatio }
    }

    return { canvas, colorHolder: scratch, usesWorker, measure }
  }
}
