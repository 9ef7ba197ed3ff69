import type { CanvasSpot } from './paint-types'
import type { Paint } from './paints'

/** A round-ended line from a particle to its tail. `outline` is the width that its outline adds, in pixels of the canvas. */
export function paintStreak(
  context: CanvasRenderingContext2D,
  { x, y, diameter, tailX, tailY }: CanvasSpot,
  paint: Paint,
  outline: number,
): void {
  context.lineCap = 'round'
  context.beginPath()
  context.moveTo(x, y)
  context.lineTo(x + tailX, y + tailY)
  if (outline) {
    context.lineWidth = diameter + outline
    context.strokeStyle = paint.strokeCss
    context.stroke()
  }
  context.lineWidth = diameter
  context.strokeStyle = paint.fillCss
  context.stroke()
}
