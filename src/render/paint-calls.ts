import type { Lines } from '../particles/lines'
import type { Particle } from '../particles/particle'
import { haloReach, type Paint, type PaintSet } from './paints'
import type { Sprite } from './sprite-cache'
import type { Sprites } from './sprites'
import type { Origin } from './surface'
import { scaleAlong, turnAndTumble, type Transform } from './transform'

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

  /** `sprite` is missing for a circle. */
  paint(particle: Particle, paint: Paint, sprite: Sprite | undefined): void {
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
    if (sprite) this.#paintSprite(particle, sprite, 1)
    else if (isStreak && !particle.flip) this.#paintStreak(particle, paint)
    else if (paint.glow || particle.flip) this.#paintSprite(particle, this.#sprites.get(particle, paint), 1)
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
  #paintSprite(particle: Particle, sprite: Sprite | undefined, girth: number): void {
    if (!sprite) return
    const { x, y, diameter, tailX, tailY } = this.#spot
    const { canvas, width, height } = sprite
    const scale = diameter / sprite.pixels
    if (!particle.rotation && !particle.flip && !tailX && !tailY) {
      this.#straighten()
      this.#context.drawImage(
        canvas,
        x - (width * scale) / 2,
        y - (height * scale) / 2,
        width * scale,
        height * scale,
      )
      return
    }
    const transform = this.#transform
    turnAndTumble(transform, particle, scale)
    const travel = Math.sqrt(tailX * tailX + tailY * tailY)
    if (travel) scaleAlong(transform, tailX / travel, tailY / travel, 1 + travel / (diameter * girth))
    this.#context.setTransform(
      transform.a,
      transform.b,
      transform.c,
      transform.d,
      x + tailX / 2,
      y + tailY / 2,
    )
    this.#isTransformed = true
    this.#context.drawImage(canvas, -width / 2, -height / 2)
  }

  #paintStreak(particle: Particle, paint: Paint): void {
    const context = this.#context
    const { x, y, diameter, tailX, tailY } = this.#spot
    if (paint.glow) this.#paintSprite(particle, this.#sprites.halo(particle, paint), haloReach(paint.glow))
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
