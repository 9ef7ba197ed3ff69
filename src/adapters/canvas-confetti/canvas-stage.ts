import type { CanvasSize } from './orders'
import type { OpenStage } from './stage'
import { isInWorker } from './worker-link'

/** Remembered, since a canvas that the worker holds cannot be tried again. */
const sizedByCss = new WeakMap<HTMLCanvasElement, boolean>()

/** Whether it can have more pixels and keep its size on the page. Where CSS gives a canvas no size, its pixels do. */
function isSizedByCss(canvas: HTMLCanvasElement): boolean {
  const { width, height, clientWidth, clientHeight } = canvas
  if (!clientWidth) return false
  Object.assign(canvas, { width: 2 * clientWidth, height: 2 * clientHeight })
  const isKept = canvas.clientWidth === clientWidth && canvas.clientHeight === clientHeight
  Object.assign(canvas, { width, height })
  return isKept
}

/** A program's own canvas. Unless it `resizes`, its size is left alone and its pixels are the unit. */
export function canvasStage(canvas: HTMLCanvasElement, resizes: boolean, useWorker: boolean): OpenStage {
  return () => {
    if (resizes && !isInWorker(canvas)) sizedByCss.set(canvas, isSizedByCss(canvas))
    let size: CanvasSize | undefined

    function measure(): CanvasSize | undefined {
      const { clientWidth: width, clientHeight: height } = canvas
      if (!resizes || !width) return size
      // It has grown to the pixels that it was given, so its CSS size has gone. It would grow on in every frame.
      if (size && size.ratio > 1 && Math.abs(width - size.width * size.ratio) < 1) sizedByCss.delete(canvas)
      if (sizedByCss.get(canvas)) size = { width, height, ratio: devicePixelRatio }
      // With padding too it would grow, since that counts in `clientWidth`.
      else size = getComputedStyle(canvas).padding === '0px' ? { width, height, ratio: 1 } : undefined
      return size
    }

    return { canvas, colorHolder: canvas, usesWorker: useWorker || isInWorker(canvas), measure }
  }
}
