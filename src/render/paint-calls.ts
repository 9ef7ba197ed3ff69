import type { Lines } from '../particles/lines'
import type { Particle } from '../particles/particle'
import { haloReach, type Paint, type PaintSet } from './paints'
import type { Figure, Sprites } from './sprites'
import type { Origin } from './surface'
import { facing, scaleAlong, turnAndTumble, type Transform } from './transform'

/** Paints with the canvas's own calls. This way can paint anything, but each call has a price, so none is repeated. */
export class CallPainter {
  readonly #context: CanvasRenderingContext2D
  readonly #sprites: Sprites
  readonly #origin: Origin
  readonly #transform: Transform = { a: 0.5, b: 0.5, c: 0.5, d: 0.5 }
  /** The particle in hand, in pixels of the canvas: its centre, its size, and the way from there to its tail. */
  readonly #spot = { x: 0.5, y: 0.5, diameter: 0.5, tailX: 0.5, tailY: 0.5 }
  #opacity = 1
  #isAdditive = false
  #isTransformed = false

  constructor(context: CanvasRenderingContext2D, sprites: Sprites, origin: Origin) {
    this.#context = context
    this.#sprites = sprites
    this.#origin = origin
  }

  /** `figure` is missing for a circle. */
  paint(particle: Particle, paint: Paint, figure: Figure | undefined): void {
    const { left, top, ratio } = this.#origin
    const { link, traits } = particle
    const spot = this.#spot
    spot.x = particle.x * ratio - left
    spot.y = particle.y * ratio - top
    spot.diameter = Math.abs(particle.size * particle.scale) * ratio
    spot.tailX = (link ? link.x - particle.x : -particle.vx * traits.stretch) * ratio
    spot.tailY = (link ? link.y - particle.y : -particle.vy * traits.stretch) * ratio
    const opacity = Math.min(particle.opacity, 1)
    if (opacity !== this.#opacity) this.#context.globalAlpha = opacity
    this.#opacity = opacity
    this.#setAdditive(paint.additive)

    const isStreak = !!link || spot.tailX !== 0 || spot.tailY !== 0
    if (figure) this.#paintFigure(particle, paint, figure, 1)
    else if (isStreak && !particle.flip) this.#paintStreak(particle, paint)
    else if (paint.glow || particle.flip)
      this.#paintFigure(particle, paint, this.#sprites.get(particle, paint), 1)
    else this.#paintCircle(paint)
  }

  paintLines({ all, count }: Lines, { paints, palette }: PaintSet): void {
    const context = this.#context
    const { left, top, ratio } = this.#origin
    this.finish()
    context.lineWidth = ratio
    context.lineCap = 'butt'
    let color = NaN
    for (let index = 0; index < count; index++) {
      const line = all[index]
      if (!(line.opacity > 0)) continue
      if (line.color !== color) {
        color = line.color
        context.strokeStyle =
          paints[(((color * paints.length) / palette.colors.length) >>> 0) % paints.length].fillCss
      }
      context.globalAlpha = Math.min(line.opacity, 1)
      context.beginPath()
      context.moveTo(line.x1 * ratio - left, line.y1 * ratio - top)
      context.lineTo(line.x2 * ratio - left, line.y2 * ratio - top)
      context.stroke()
    }
    context.globalAlpha = 1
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

  #paintStreak(particle: Particle, paint: Paint): void {
    const context = this.#context
    const { x, y, diameter, tailX, tailY } = this.#spot
    if (paint.glow)
      this.#paintFigure(particle, paint, this.#sprites.halo(particle, paint), haloReach(paint.glow))
    this.#straighten()
    context.lineCap = 'round'
    context.beginPath()
    context.moveTo(x, y)
    context.lineTo(x + tailX, y + tailY)
    if (paint.stroke[3] && !particle.link) {
      context.lineWidth = diameter + this.#origin.ratio
      context.strokeStyle = paint.strokeCss
      context.stroke()
    }
    context.lineWidth = diameter
    context.strokeStyle = paint.fillCss
    context.stroke()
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
