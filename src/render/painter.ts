import { DisplayList } from './display-list'
import { paintByCalls } from './paint-calls'
import type { Drawable, EdgePainter, PaintOrder, PaintSets, PixelPainter } from './paint-types'
import type { Sprites } from './sprites/sprites'
import { createSurface } from './surface'

/** What a painter's canvas shows. */
export interface Painted {
  list: DisplayList
  sprites: Sprites | undefined
}

/** Paints the layers of one effect on its canvas: by canvas calls, and with whatever parts the layers have. */
export interface Painter {
  /** Gives whether it has shown a particle that a behaviour keeps. */
  paint(layers: readonly Drawable[], paintSets: PaintSets, order: PaintOrder): boolean
  /** It holds until the next paint. */
  painted(): Painted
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
  let edges: EdgePainter | undefined
  let pixels: PixelPainter | undefined

  return {
    paint(layers, paintSets, order) {
      for (const { parts } of layers) {
        sprites ??= parts.sprites?.(canvas, onStale)
        edges ??= parts.edges?.(context)
        pixels ??= parts.pixels?.(context)
      }
      sprites?.beginFrame(order.ratio)
      list.fill(layers, paintSets, sprites, order)
      const batches = list.batches.filter(({ start, end, lineCount }) => end > start || lineCount)
      if (!surface.fit(list.bounds, order)) surface.release()
      else
        batches.forEach((batch, index) => {
          const { lines } = batch.layer.parts
          const withEdges = order.withEdges && batch.showsFollower
          const isLowest = !index && !batch.lineCount
          const byPixels = !withEdges && pixels?.isCheaper(batch, origin, isLowest)
          context.save()
          if (!index) context.clearRect(0, 0, canvas.width, canvas.height)
          if (batch.lineCount) lines!.paint(context, batch, paintSets, origin)
          if (withEdges) edges?.paint(list, batch, origin, sprites)
          if (byPixels) pixels!.paint(list, batch, origin, isLowest)
          else paintByCalls(context, list, batch, origin, sprites)
          context.restore()
        })
      return batches.some((batch) => batch.showsFollower)
    },
    painted: () => ({ list, sprites }),
    release() {
      surface.release()
      sprites?.release()
      edges?.release()
      pixels?.release()
      list = new DisplayList()
    },
  }
}
