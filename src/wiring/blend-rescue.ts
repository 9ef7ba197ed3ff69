import { growBox } from '../basics/box'
import { INVERTING_BLENDS } from '../page/overlay/cursor'
import type { OverlayNodes } from '../page/overlay/nodes'
import { createTwin } from '../page/overlay/twin'
import { hollowDiscs } from '../render/hollow-discs'
import { paintByCalls } from '../render/paint-calls'
import { createEdgePainter } from '../render/paint-edges'
import type { PaintOrder } from '../render/paint-types'
import type { Painted } from '../render/painter'
import { createSurface } from '../render/surface'

/**
 * Keeps a follower legible where a blend mode would lose it, by painting it again on a twin of the canvas.
 *
 * - No cursor that inverts the page can be seen on mid-grey. Its twin is mixed by `overlay`, which acts most there and
 *   not at all on black or white.
 * - A label must hide the page's text, so its twin is opaque, in the colour that the blend gives on a plain page.
 */
export interface BlendRescue {
  paint(painted: Painted, order: PaintOrder, blendMode: string): void
  release(): void
}

export function createBlendRescue(nodes: OverlayNodes): BlendRescue {
  const twin = createTwin(nodes)
  const { canvas } = twin
  const context = canvas.getContext('2d')!
  const surface = createSurface(canvas)
  const { origin } = surface
  const edges = createEdgePainter(context)

  function release(): void {
    twin.hide()
    surface.release()
    edges.release()
  }

  return {
    release,
    paint({ list, sprites }, order, blendMode) {
      const inverts = INVERTING_BLENDS.includes(blendMode)
      const followers = list.batches.filter(({ showsFollower }) => showsFollower)
      const ground = followers.find((batch) => batch.ground)?.ground
      const batches = followers.filter((batch) => (ground ? batch.ground : inverts && order.withEdges))
      if (!batches.length) return release()
      const bounds = { ...batches[0] }
      for (const { left, top, right, bottom } of batches) growBox(bounds, left, top, right, bottom)
      if (!surface.fit(bounds, order)) return release()

      context.clearRect(0, 0, canvas.width, canvas.height)
      for (const batch of batches) {
        context.save()
        if (order.withEdges) edges.paint(list, batch, origin, sprites)
        paintByCalls(context, list, batch, origin, sprites)
        context.restore()
        if (!ground) hollowDiscs(context, list, batch, origin)
      }
      twin.show(ground ? 'normal' : 'overlay', inverts && ground === 'light' ? 'invert(1)' : '')
    },
  }
}
