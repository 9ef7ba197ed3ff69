import { DisplayList, type Drawable, type PaintOrder, type PaintSets } from './display-list'
import { paintByCalls } from './paint-calls'
import type { PixelPainter } from './pixels/pixel-painter'
import type { Sprites } from './sprites/sprites'
import { createSurface } from './surface'

/** Paints the layers of one effect on its canvas: by canvas calls, and with whatever parts the layers have. */
export interface Painter {
  /** Gives whether it has shown a particle that a behaviour keeps. */
  paint(layers: readonly Drawable[], paintSets: PaintSets, order: PaintOrder): boolean
  /** Gives all memory back. */
  release(): void
}

/** `onStale` is called when the picture must be painted again. */
export function createPainter(context: CanvasRenderingContext2D, onStale: () => void): Painter {
  const { canvas } = context
  const surface = createSurface(canvas)
  const { origin } = surface
  let list = new DisplayList()
  let sprites: Sprites | undefined
  let pixels: PixelPainter | undefined

  return {
    paint(layers, paintSets, order) {
      for (const { parts } of layers) {
        sprites ??= parts.sprites?.(canvas, onStale)
        pixels ??= parts.pixels?.(context)
      }
      sprites?.beginFrame(order.ratio)
      list.fill(layers, paintSets, sprites, order)
      const runs = list.runs.filter(({ start, end, lineCount }) => end > start || lineCount)
      if (!surface.fit(list.bounds, order)) surface.release()
      else
        runs.forEach((run, index) => {
          const { lines, edges } = run.layer.parts
          const withEdges = order.withEdges && run.showsFollower
          const isLowest = !index && !run.lineCount
          const byPixels = !withEdges && pixels?.isCheaper(run, origin, isLowest)
          context.save()
          if (!index && !(isLowest && byPixels)) context.clearRect(0, 0, canvas.width, canvas.height)
          if (run.lineCount) lines!.paint(context, run, paintSets, origin)
          if (withEdges) edges?.(context, list, run, origin)
          if (byPixels) pixels!.paint(list, run, origin, isLowest)
          else paintByCalls(context, list, run, origin, sprites)
          context.restore()
        })
      return runs.some((run) => run.showsFollower)
    },
    release() {
      surface.release()
      sprites?.release()
      pixels?.release()
      list = new DisplayList()
    },
  }
}
