import { isDark } from '../basics/is-dark'
import { native } from '../basics/native'
import { paintByCalls } from './paint-calls'
import { SPOT_FIELDS, type Batch, type DisplayItems, type EdgePainter } from './paint-types'
import type { Sprites } from './sprites/sprites'
import type { CanvasOrigin } from './surface'

/** Pixels across and down by which the four copies of a silhouette are set off. */
const SILHOUETTE_SHIFT = 0.5

/** What holds a figure, in whole pixels of the canvas, and the colour of its edge. */
interface Square {
  x: number
  y: number
  side: number
  color: string
}

/**
 * A follower that stands in for the system cursor must be seen on any background, so like that cursor it gets an edge of
 * the opposite tone. Circles and links get a line. Figures get their silhouette, spread a little to all sides.
 */
export function createEdgePainter(context: CanvasRenderingContext2D): EdgePainter {
  let spare: CanvasRenderingContext2D | undefined

  /** It works on the square round each figure, since a scattered follower may span the window. */
  function spreadSilhouettes(
    list: DisplayItems,
    batch: Batch,
    origin: CanvasOrigin,
    sprites: Sprites | undefined,
    squares: Square[],
  ): void {
    spare ??= native(document).createElement('canvas').getContext('2d')!
    const { canvas } = spare
    if (canvas.width !== context.canvas.width) canvas.width = context.canvas.width
    if (canvas.height !== context.canvas.height) canvas.height = context.canvas.height
    for (const { x, y, side } of squares) spare.clearRect(x, y, side, side)
    spare.save()
    paintByCalls(spare, list, batch, origin, sprites)
    spare.restore()
    spare.globalCompositeOperation = 'source-atop'
    for (const { x, y, side, color } of squares) {
      spare.fillStyle = color
      spare.fillRect(x, y, side, side)
    }
    spare.globalCompositeOperation = 'source-over'
    // By whole pixels, a copy needs no resampling.
    const shift = Math.ceil(SILHOUETTE_SHIFT * origin.ratio)
    for (const { x, y, side } of squares) {
      for (const across of [-shift, shift]) {
        for (const down of [-shift, shift])
          context.drawImage(canvas, x, y, side, side, x + across, y + down, side, side)
      }
    }
  }

  return {
    paint(list, batch, origin, sprites) {
      const { particles, paints, figures, spots } = list
      const { left, top, ratio } = origin
      const squares: Square[] = []
      context.lineCap = 'round'
      for (let at = batch.start; at < batch.end; at++) {
        const { x, y, link, lifespan } = particles[at]
        if (lifespan < Infinity) continue
        const tone = isDark(paints[at].fill) ? '255,255,255' : '0,0,0'
        const diameter = spots[at * SPOT_FIELDS + 2] * ratio
        if (figures[at]) {
          const reach = Math.ceil(diameter * figures[at]!.reach) + 1
          const corner = { x: Math.round(x * ratio - left) - reach, y: Math.round(y * ratio - top) - reach }
          squares.push({ ...corner, side: 2 * reach, color: `rgb(${tone})` })
          continue
        }
        context.strokeStyle = `rgba(${tone},${spots[at * SPOT_FIELDS + 3]})`
        context.lineWidth = link ? diameter + 2 * ratio : ratio
        context.beginPath()
        if (link) {
          context.moveTo(x * ratio - left, y * ratio - top)
          context.lineTo(link.x * ratio - left, link.y * ratio - top)
        } else context.arc(x * ratio - left, y * ratio - top, (diameter + ratio) / 2, 0, 2 * Math.PI)
        context.stroke()
      }
      if (squares.length) spreadSilhouettes(list, batch, origin, sprites, squares)
    },

    release: () => void (spare = undefined),
  }
}
