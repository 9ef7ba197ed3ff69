import { include, LEAST_WIDTH, type PaintSets, type Run } from './display-list'
import type { Origin, Viewport } from './surface'

/** Takes as many of a layer's thin lines into its run as `mostPixels` allows. */
export function measureLines(
  run: Run,
  mostPixels: number,
  { left, top, right, bottom, ratio }: Viewport,
): void {
  const { all, count } = run.layer.behaviors!.lines
  while (run.lineCount < count && run.covered < mostPixels) {
    const { x1, y1, x2, y2 } = all[run.lineCount++]
    include(run, Math.min(x1, x2) - 1, Math.min(y1, y2) - 1, Math.max(x1, x2) + 1, Math.max(y1, y2) + 1)
    const length = Math.min(Math.abs(x2 - x1) + Math.abs(y2 - y1), right - left + bottom - top)
    run.covered += length * ratio * LEAST_WIDTH || 0
  }
}

export function paintLines(
  context: CanvasRenderingContext2D,
  { layer, lineCount }: Run,
  paintSets: PaintSets,
  { left, top, ratio }: Origin,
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
