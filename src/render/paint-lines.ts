import type { Lines } from '../particles/lines'
import type { PaintSet } from './paints'
import type { Origin } from './surface'

/** Paints the first `count` of a layer's thin lines. */
export function paintLines(
  context: CanvasRenderingContext2D,
  { all }: Lines,
  count: number,
  opacity: number,
  { paints, palette }: PaintSet,
  { left, top, ratio }: Origin,
): void {
  context.lineWidth = ratio
  context.lineCap = 'butt'
  let color = NaN
  for (let index = 0; index < count; index++) {
    const line = all[index]
    if (!(line.opacity > 0)) continue
    if (line.color !== color) {
      color = line.color
      context.strokeStyle = paints[(((color * paints.length) / palette.colors.length) >>> 0) % paints.length].fillCss
    }
    context.globalAlpha = Math.min(line.opacity, 1) * opacity
    context.beginPath()
    context.moveTo(line.x1 * ratio - left, line.y1 * ratio - top)
    context.lineTo(line.x2 * ratio - left, line.y2 * ratio - top)
    context.stroke()
  }
  context.globalAlpha = 1
}
