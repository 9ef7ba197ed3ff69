import type { Particle } from '../particles/particle'
import { inkOf } from './inks'
import type { Sprite } from './sprites'
import type { Box } from './surface'

/** Paints one particle with the canvas's own calls. This way can paint anything, but each call has a price. */
export function paintByCalls(
  context: CanvasRenderingContext2D,
  particle: Particle,
  sprite: Sprite | undefined,
  origin: Box,
  ratio: number,
): void {
  const x = particle.x * ratio - origin.left
  const y = particle.y * ratio - origin.top
  const diameter = Math.abs(particle.size * particle.scale) * ratio
  const { link } = particle
  context.globalAlpha = Math.min(particle.opacity, 1)

  if (sprite && !link) {
    const radians = (particle.rotation * Math.PI) / 180
    const cos = (Math.cos(radians) * diameter) / sprite.pixels
    const sin = (Math.sin(radians) * diameter) / sprite.pixels
    context.setTransform(cos, sin, -sin, cos, x, y)
    context.drawImage(sprite.canvas, -sprite.canvas.width / 2, -sprite.canvas.height / 2)
    context.resetTransform()
    return
  }

  const ink = inkOf(particle)
  context.beginPath()
  context.lineWidth = link ? diameter : ratio
  context.strokeStyle = link ? ink.fillCss : ink.strokeCss
  if (link) {
    context.lineCap = 'round'
    context.moveTo(x, y)
    context.lineTo(link.x * ratio - origin.left, link.y * ratio - origin.top)
    context.stroke()
  } else {
    // The fill goes over the inner half of the outline, which keeps that thin. Under a solid
    // fill a larger disc looks the same as an outline, and costs far less to rasterise.
    const solid = ink.fill[3] * particle.opacity >= 1
    if (ink.stroke[3]) {
      context.arc(x, y, (diameter + (solid ? ratio : 0)) / 2, 0, 2 * Math.PI)
      context.fillStyle = ink.strokeCss
      if (solid) context.fill()
      else context.stroke()
      context.beginPath()
    }
    context.arc(x, y, diameter / 2, 0, 2 * Math.PI)
    context.fillStyle = ink.fillCss
    context.fill()
  }
}
