import { growBox } from '../basics/box'
import { LEAST_WIDTH } from './paint-limits'
import type { Batch, PaintSets } from './paint-types'
import type { CanvasOrigin, Viewport } from './surface'

/** Takes as many of a layer's thin lines into its batch as `mostPixels` allows. */
export function measureLines(
  batch: Batch,
  mostPixels: number,
  { left, top, right, bottom, ratio }: Viewport,
): void {
  const { all, count } = batch.layer.behaviors!.lines
  while (batch.lineCount < count && batch.covered < mostPixels) {
    const { x1, y1, x2, y2 } = all[batch.lineCount++]
    growBox(batch, Math.min(x1, x2) - 1, Math.min(y1, y2) - 1, Math.max(x1, x2) + 1, Math.max(y1, y2) + 1)
    const length = Math.min(Math.abs(x2 - x1) + Math.abs(y2 - y1), right - left + bottom - top)
    batch.covered += length * ratio * LEAST_WIDTH || 0
  }
}

export function paintLines(
  context: CanvasRenderingContext2D,
  { layer, lineCount }: Batch,
  paintSets: PaintSets,
  { left, top, ratio }: CanvasOrigin,
): void {
  const paintSet = paintSets(layer.palettes[layer.palettes.length - 1])
  if (!paintSet) return
  const { paints, palette } = paintSet
  const { all } = layer.behaviors!.lines
  context.lineWidth = ratio
  context.lineCap = 'butt'
  let color = NaN
  for (let index = 0; index < lineCount; index++) {
    const line = all[index]
    if (!(line.opacity > 0)) continue
    if (line.color !== color) {
      color = line.color
      context.strokeStyle =
        paints[(((color * paints.length) / palette.colors.length) >>> 0) % paints.length].fillCss
    }
    context.globalAlpha = Math.min(line.opacity, 1) * layer.settings.opacity
    context.beginPath()
    context.moveTo(line.x1 * ratio - left, line.y1 * ratio - top)
    context.lineTo(line.x2 * ratio - left, line.y2 * ratio - top)
    context.stroke()
  }
  context.globalAlpha = 1
}
