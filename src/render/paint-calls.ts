import type { Particle } from '../particles/particle'
import { figureOf, type Figure } from './figures'
import { SPOT_FIELDS, type Batch, type CanvasSpot, type DisplayItems } from './paint-types'
import { haloReach, type Paint } from './paints'
import type { Sprites } from './sprites/sprites'
import type { CanvasOrigin } from './surface'
import { facing, scaleAlong, turnAndTumble, type Transform } from './transform'

// Reused for each particle. They start as fractions, so that the engine stores them as such.
const spot: CanvasSpot = { x: 0.5, y: 0.5, diameter: 0.5, tailX: 0.5, tailY: 0.5 }
const axes: Transform = { a: 0.5, b: 0.5, c: 0.5, d: 0.5 }

/** Paints a batch with the canvas's own calls. This way can paint anything, but each call has a price, so none is repeated. It leaves the context's state changed. */
export function paintByCalls(
  context: CanvasRenderingContext2D,
  { particles, paints, figures, spots }: DisplayItems,
  { start, end, layer }: Batch,
  { left, top, ratio }: CanvasOrigin,
  sprites: Sprites | undefined,
): void {
  const { streaks } = layer.parts
  let opacity = 1
  let isAdditive = false
  let isTransformed = false

  function straighten(): void {
    if (isTransformed) context.resetTransform()
    isTransformed = false
  }

  /** `girth` is how many diameters across the part is that must reach the tail, and no further. */
  function paintFigure(
    particle: Particle,
    paint: Paint,
    figure: Figure | undefined,
    girth: number = 1,
  ): void {
    if (!figure) return
    const { x, y, diameter, tailX, tailY } = spot
    const isPath = 'path' in figure
    const scale = isPath ? diameter : diameter / figure.pixels
    if (!(isPath || particle.rotation || particle.flip || tailX || tailY)) {
      const [width, height] = [figure.width * scale, figure.height * scale]
      straighten()
      return context.drawImage(figure.canvas, x - width / 2, y - height / 2, width, height)
    }
    const travel = Math.sqrt(tailX * tailX + tailY * tailY)
    turnAndTumble(axes, particle, scale)
    if (travel) scaleAlong(axes, tailX / travel, tailY / travel, 1 + travel / (diameter * girth))
    context.setTransform(axes.a, axes.b, axes.c, axes.d, x + tailX / 2, y + tailY / 2)
    isTransformed = true
    if (!isPath) return context.drawImage(figure.canvas, -figure.width / 2, -figure.height / 2)
    if (paint.stroke[3]) {
      context.lineWidth = ratio / diameter
      context.strokeStyle = paint.strokeCss
      context.stroke(figure.path)
    }
    context.fillStyle = particle.flip && facing(particle) < 0 ? paint.shadedCss : paint.fillCss
    context.fill(figure.path)
  }

  function traceCircle(diameter: number): void {
    context.beginPath()
    context.arc(spot.x, spot.y, diameter / 2, 0, 2 * Math.PI)
  }

  function paintCircle(paint: Paint): void {
    // The fill goes over the inner half of the outline, which keeps that thin. Under a solid
    // fill a larger disc looks the same as an outline, and costs far less to rasterise.
    const isSolid = paint.fill[3] * opacity >= 1
    straighten()
    if (paint.stroke[3] && isSolid) {
      traceCircle(spot.diameter + ratio)
      context.fillStyle = paint.strokeCss
      context.fill()
    }
    traceCircle(spot.diameter)
    if (paint.stroke[3] && !isSolid) {
      context.lineWidth = ratio
      context.strokeStyle = paint.strokeCss
      context.stroke()
    }
    context.fillStyle = paint.fillCss
    context.fill()
  }

  context.lineJoin = 'round'
  for (let at = end - 1; at >= start; at--) {
    const particle = particles[at]
    const paint = paints[at]
    const { link, traits, flip } = particle
    spot.x = particle.x * ratio - left
    spot.y = particle.y * ratio - top
    spot.diameter = spots[at * SPOT_FIELDS + 2] * ratio
    spot.tailX = (link ? link.x - particle.x : -particle.vx * traits.stretch) * ratio
    spot.tailY = (link ? link.y - particle.y : -particle.vy * traits.stretch) * ratio
    if (opacity !== spots[at * SPOT_FIELDS + 3]) context.globalAlpha = opacity = spots[at * SPOT_FIELDS + 3]
    if (isAdditive !== paint.additive)
      context.globalCompositeOperation = paint.additive ? 'lighter' : 'source-over'
    isAdditive = paint.additive

    const isStreak = link || spot.tailX || spot.tailY
    if (figures[at]) paintFigure(particle, paint, figures[at])
    else if (isStreak && streaks && !flip) {
      if (paint.glow)
        paintFigure(particle, paint, sprites?.get(particle, 'circle', paint), haloReach(paint.glow))
      straighten()
      streaks(context, spot, paint, paint.stroke[3] && !link ? ratio : 0)
    } else if (isStreak || paint.glow || flip)
      paintFigure(particle, paint, figureOf(particle, 'circle', paint, sprites))
    else paintCircle(paint)
  }
}
