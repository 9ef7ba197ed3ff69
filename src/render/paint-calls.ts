import type { Particle } from '../particles/particle'
import type { Figure, Figures } from './figures'
import type { paintStreak } from './paint-streak'
import { haloReach, type Paint } from './paints'
import type { Origin } from './surface'
import { facing, scaleAlong, turnAndTumble, type Transform } from './transform'

/** A particle in pixels of the canvas: its centre, its size, and the way from there to its tail. */
export type CanvasSpot = Record<'x' | 'y' | 'diameter' | 'tailX' | 'tailY', number>

/** Paints with the canvas's own calls. This way can paint anything, but each call has a price, so none is repeated. */
export class CallPainter {
  readonly #context: CanvasRenderingContext2D
  readonly #figures: Figures
  readonly #origin: Origin
  readonly #transform: Transform = { a: 0.5, b: 0.5, c: 0.5, d: 0.5 }
  /** The particle in hand. */
  readonly #spot: CanvasSpot = { x: 0.5, y: 0.5, diameter: 0.5, tailX: 0.5, tailY: 0.5 }
  #opacity = 1
  #isAdditive = false
  #isTransformed = false

  constructor(context: CanvasRenderingContext2D, figures: Figures, origin: Origin) {
    this.#context = context
    this.#figures = figures
    this.#origin = origin
  }

  /** `figure` is missing for a circle. */
  paint(particle: Particle, paint: Paint, figure: Figure | undefined, opacity: number, streak?: typeof paintStreak): void {
    const { left, top, ratio } = this.#origin
    const { link, traits } = particle
    const spot = this.#spot
    spot.x = particle.x * ratio - left
    spot.y = particle.y * ratio - top
    spot.diameter = Math.abs(particle.size * particle.scale) * ratio
    spot.tailX = (link ? link.x - particle.x : -particle.vx * traits.stretch) * ratio
    spot.tailY = (link ? link.y - particle.y : -particle.vy * traits.stretch) * ratio
    if (opacity !== this.#opacity) this.#context.globalAlpha = opacity
    this.#opacity = opacity
    this.#setAdditive(paint.additive)

    const isStreak = !!link || spot.tailX !== 0 || spot.tailY !== 0
    if (figure) this.#paintFigure(particle, paint, figure, 1)
    else if (isStreak && streak && !particle.flip) {
      if (paint.glow) this.#paintFigure(particle, paint, this.#figures.sprites?.circle(particle, paint), haloReach(paint.glow))
      this.#straighten()
      streak(this.#context, spot, paint, paint.stroke[3] && !link ? ratio : 0)
    } else if (isStreak || paint.glow || particle.flip)
      this.#paintFigure(particle, paint, this.#figures.get(particle, paint, true), 1)
    else this.#paintCircle(paint)
  }

  /** Leaves the context as a new one is. */
  finish(): void {
    this.#straighten()
    this.#setAdditive(false)
    if (this.#opacity !== 1) this.#context.globalAlpha = 1
    this.#opacity = 1
  }

  #setAdditive(additive: boolean): void {
    if (additive !== this.#isAdditive)
      this.#context.globalCompositeOperation = additive ? 'lighter' : 'source-over'
    this.#isAdditive = additive
  }

  #straighten(): void {
    if (this.#isTransformed) this.#context.resetTransform()
    this.#isTransformed = false
  }

  /** `girth` is how many diameters across the part is that must reach the tail, and no further. */
  #paintFigure(particle: Particle, paint: Paint, figure: Figure | undefined, girth: number): void {
    if (!figure) return
    const context = this.#context
    const { x, y, diameter, tailX, tailY } = this.#spot
    if ('path' in figure) {
      this.#transformTo(particle, diameter, girth)
      if (paint.stroke[3]) {
        context.lineJoin = 'round'
        context.lineWidth = this.#origin.ratio / diameter
        context.strokeStyle = paint.strokeCss
        context.stroke(figure.path)
      }
      context.fillStyle = particle.flip && facing(particle) < 0 ? paint.shadedCss : paint.fillCss
      return context.fill(figure.path)
    }
    const { canvas, width, height } = figure
    const scale = diameter / figure.pixels
    if (particle.rotation || particle.flip || tailX || tailY) {
      this.#transformTo(particle, scale, girth)
      return context.drawImage(canvas, -width / 2, -height / 2)
    }
    this.#straighten()
    context.drawImage(
      canvas,
      x - (width * scale) / 2,
      y - (height * scale) / 2,
      width * scale,
      height * scale,
    )
  }

  #transformTo(particle: Particle, scale: number, girth: number): void {
    const { x, y, diameter, tailX, tailY } = this.#spot
    const transform = this.#transform
    turnAndTumble(transform, particle, scale)
    const travel = Math.sqrt(tailX * tailX + tailY * tailY)
    if (travel) scaleAlong(transform, tailX / travel, tailY / travel, 1 + travel / (diameter * girth))
    const { a, b, c, d } = transform
    this.#context.setTransform(a, b, c, d, x + tailX / 2, y + tailY / 2)
    this.#isTransformed = true
  }

  #paintCircle(paint: Paint): void {
    const context = this.#context
    const { x, y, diameter } = this.#spot
    const { ratio } = this.#origin
    this.#straighten()
    context.beginPath()
    // The fill goes over the inner half of the outline, which keeps that thin. Under a solid
    // fill a larger disc looks the same as an outline, and costs far less to rasterise.
    if (paint.stroke[3] && paint.fill[3] * this.#opacity >= 1) {
      context.arc(x, y, (diameter + ratio) / 2, 0, 2 * Math.PI)
      context.fillStyle = paint.strokeCss
      context.fill()
      context.beginPath()
      context.arc(x, y, diameter / 2, 0, 2 * Math.PI)
    } else {
      context.arc(x, y, diameter / 2, 0, 2 * Math.PI)
      if (paint.stroke[3]) {
        context.lineWidth = ratio
        context.strokeStyle = paint.strokeCss
        context.stroke()
      }
    }
    context.fillStyle = paint.fillCss
    context.fill()
  }
}
