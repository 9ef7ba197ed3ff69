import { native } from '../basics/native'
import { DisplayList, MOST_CALLS, type Drawable, type PaintSets, type Run } from './display-list'
import { CallPainter } from './paint-calls'
import { PixelBuffer } from './paint-pixels'
import { redrawSprites, Sprites } from './sprites'
import { Surface, type Viewport } from './surface'

/** A canvas call costs about as much as filling and uploading this many pixels of a buffer. */
const PIXELS_PER_CALL = 1000
/** A buffer's sides are multiples of this, so that it outlasts many sizes of the canvas. */
const BUFFER_STEP = 256

/** Paints the layers of one effect on its canvas, each in whichever of two ways costs less. */
export class Painter {
  readonly #context: CanvasRenderingContext2D
  readonly #surface: Surface
  readonly #sprites: Sprites
  readonly #calls: CallPainter
  #list = new DisplayList()
  #buffer: PixelBuffer | undefined
  /** Pixels replace what they are put on, so those of an upper layer go by way of this. */
  #spare: CanvasRenderingContext2D | undefined

  /** `scratch` is a rendered element to measure paths in. `onStale` is called when the picture must be painted again. */
  constructor(context: CanvasRenderingContext2D, scratch: Element, onStale: () => void) {
    this.#context = context
    this.#surface = new Surface(context.canvas)
    this.#sprites = new Sprites(scratch, onStale)
    this.#calls = new CallPainter(context, this.#sprites, this.#surface.origin)
    context.canvas.addEventListener('contextrestored', redrawSprites)
  }

  /** Whether the last frame showed a particle that a behaviour keeps. */
  get showsFollower(): boolean {
    return this.#list.showsFollower
  }

  paint(layers: readonly Drawable[], paintSets: PaintSets, viewport: Viewport): void {
    const list = this.#list
    this.#sprites.beginFrame(viewport.ratio)
    list.fill(layers, paintSets, this.#sprites, viewport)
    if (!this.#surface.fit(list.bounds, viewport)) return this.#surface.release()

    const { width, height } = this.#context.canvas
    this.#context.clearRect(0, 0, width, height)
    let isBlank = true
    for (const run of list.runs) {
      const { lines, palettes } = run.layer
      const linePaints = lines.count > 0 && paintSets.get(palettes[palettes.length - 1])
      if (linePaints) this.#calls.paintLines(lines, linePaints)
      isBlank &&= !linePaints
      if (run.end === run.start) continue
      if (this.#isCheaperByPixels(run, isBlank)) this.#paintByPixels(run, isBlank)
      else this.#paintByCalls(run)
      isBlank = false
    }
  }

  /** Gives all memory back. */
  release(): void {
    this.#surface.release()
    this.#sprites.release()
    this.#list = new DisplayList()
    this.#buffer = undefined
    this.#spare = undefined
  }

  #isCheaperByPixels(
    { left, top, right, bottom, start, end, covered, onlyDots }: Run,
    isBlank: boolean,
  ): boolean {
    if (!onlyDots) return false
    const { width, height } = this.#context.canvas
    const { ratio } = this.#surface.origin
    const uploaded = Math.min((right - left) * (bottom - top) * ratio ** 2, width * height)
    const copied = isBlank ? 0 : width * height
    return end - start > MOST_CALLS || uploaded + copied + covered < (end - start) * PIXELS_PER_CALL
  }

  #paintByCalls({ start, end }: Run): void {
    const { particles, paints, sprites } = this.#list
    for (let at = end - 1; at >= start; at--) this.#calls.paint(particles[at], paints[at], sprites[at])
    this.#calls.finish()
  }

  #paintByPixels({ start, end }: Run, isBlank: boolean): void {
    const { particles, paints } = this.#list
    const { origin } = this.#surface
    const buffer = this.#fittingBuffer()
    for (let at = end - 1; at >= start; at--) buffer.paint(particles[at], paints[at], origin)
    if (isBlank) return buffer.flush(this.#context)

    const { width, height } = this.#context.canvas
    this.#spare ??= native(document).createElement('canvas').getContext('2d')!
    const { canvas } = this.#spare
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height })
    this.#spare.clearRect(0, 0, width, height)
    buffer.flush(this.#spare)
    if (paints[start].additive) this.#context.globalCompositeOperation = 'lighter'
    this.#context.drawImage(canvas, 0, 0)
    this.#context.globalCompositeOperation = 'source-over'
  }

  #fittingBuffer(): PixelBuffer {
    const { width, height } = this.#context.canvas
    const { ratio } = this.#surface.origin
    const old = this.#buffer?.ratio === ratio ? this.#buffer : undefined
    if (old && old.width >= width && old.height >= height) return old
    const roomFor = (needed: number, had: number = 0): number =>
      Math.max(Math.ceil(needed / BUFFER_STEP) * BUFFER_STEP, had)
    this.#buffer = new PixelBuffer(roomFor(width, old?.width), roomFor(height, old?.height), ratio)
    return this.#buffer
  }
}
