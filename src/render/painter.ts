import { native } from '../basics/native'
import { DisplayList, MOST_CALLS, SPOT_FIELDS, type Drawable, type PaintSets, type Run } from './display-list'
import { CallPainter } from './paint-calls'
import { bufferFor, releaseBuffers } from './paint-pixels'
import { redrawSprites, Sprites } from './sprites'
import { Surface, type Viewport } from './surface'

/** A canvas call costs about as much as filling and uploading this many pixels of a buffer. */
const PIXELS_PER_CALL = 1000

/** Those that have used a buffer since they were last released. */
const painting = new Set<Painter>()

/** Paints the layers of one effect on its canvas, each in whichever of two ways costs less. */
export class Painter {
  readonly #context: CanvasRenderingContext2D
  readonly #surface: Surface
  readonly #sprites: Sprites
  readonly #calls: CallPainter
  #list = new DisplayList()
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

    const runs = list.runs.filter(({ start, end, layer }) => end > start || layer.lines.count)
    runs.forEach((run, index) => {
      const { lines, palettes } = run.layer
      const linePaints = lines.count > 0 && paintSets.get(palettes[palettes.length - 1])
      const isLowest = !index && !linePaints
      const isByPixels = this.#isCheaperByPixels(run, isLowest)
      if (!index && !(isLowest && isByPixels)) this.#clear()
      if (linePaints) this.#calls.paintLines(lines, linePaints)
      if (isByPixels) this.#paintByPixels(run, isLowest)
      else this.#paintByCalls(run)
    })
  }

  /** Gives all memory back. */
  release(): void {
    this.#surface.release()
    this.#sprites.release()
    this.#list = new DisplayList()
    if (painting.delete(this) && !painting.size) releaseBuffers()
    this.#spare = undefined
  }

  #clear(): void {
    const { width, height } = this.#context.canvas
    this.#context.clearRect(0, 0, width, height)
  }

  #isCheaperByPixels(
    { left, top, right, bottom, start, end, covered, onlyDots }: Run,
    isLowest: boolean,
  ): boolean {
    if (!onlyDots || end === start) return false
    const { width, height } = this.#context.canvas
    const { ratio } = this.#surface.origin
    const uploaded = Math.min((right - left) * (bottom - top) * ratio ** 2, width * height)
    const copied = isLowest ? 0 : width * height
    return end - start > MOST_CALLS || uploaded + copied + covered < (end - start) * PIXELS_PER_CALL
  }

  #paintByCalls({ start, end }: Run): void {
    const { particles, paints, figures } = this.#list
    for (let at = end - 1; at >= start; at--) this.#calls.paint(particles[at], paints[at], figures[at])
    this.#calls.finish()
  }

  #paintByPixels({ start, end }: Run, isLowest: boolean): void {
    const { spots, paints } = this.#list
    const { origin } = this.#surface
    const buffer = bufferFor(this.#context.canvas, origin.ratio)
    painting.add(this)
    for (let at = end - 1; at >= start; at--) buffer.paint(spots, at * SPOT_FIELDS, paints[at], origin)
    if (isLowest) return buffer.flush(this.#context)

    const { width, height } = this.#context.canvas
    this.#spare ??= native(document).createElement('canvas').getContext('2d')!
    const { canvas } = this.#spare
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height })
    buffer.flush(this.#spare)
    if (paints[start].additive) this.#context.globalCompositeOperation = 'lighter'
    this.#context.drawImage(canvas, 0, 0)
    this.#context.globalCompositeOperation = 'source-over'
  }
}
