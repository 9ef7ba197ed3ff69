import { DisplayList, SPOT_FIELDS, type Drawable, type PaintOrder, type PaintSets, type Run } from './display-list'
import { Figures } from './figures'
import { CallPainter } from './paint-calls'
import type { PixelPainter } from './pixels/pixel-painter'
import { Surface } from './surface'

/** Paints the layers of one effect on its canvas: by canvas calls, and with whatever parts the layers have. */
export class Painter {
  readonly figures = new Figures()
  readonly #context: CanvasRenderingContext2D
  readonly #surface: Surface
  readonly #calls: CallPainter
  readonly #onStale: () => void
  #list = new DisplayList()
  #pixels: PixelPainter | undefined

  /** `onStale` is called when the picture must be painted again. */
  constructor(context: CanvasRenderingContext2D, onStale: () => void) {
    this.#context = context
    this.#onStale = onStale
    this.#surface = new Surface(context.canvas)
    this.#calls = new CallPainter(context, this.figures, this.#surface.origin)
    context.canvas.addEventListener('contextrestored', () => this.redraw())
  }

  /** Whether the last frame showed a particle that a behaviour keeps. */
  get showsFollower(): boolean {
    return this.#list.runs.some((run) => run.showsFollower)
  }

  paint(layers: readonly Drawable[], paintSets: PaintSets, order: PaintOrder): void {
    const { figures } = this
    const list = this.#list
    for (const { parts } of layers) {
      figures.sprites ??= parts.sprites?.(this.#onStale)
      this.#pixels ??= parts.pixels?.(this.#context)
    }
    figures.sprites?.beginFrame(order.ratio)
    list.fill(layers, paintSets, figures, order)
    if (!this.#surface.fit(list.bounds, order)) return this.#surface.release()
    list.runs
      .filter(({ start, end, lineCount }) => end > start || lineCount)
      .forEach((run, index) => this.#paintRun(run, !index, paintSets, !!order.withEdges && run.showsFollower))
  }

  /** For when a font has arrived, or the canvases have lost their pixels. */
  redraw(): void {
    this.figures.sprites?.redraw()
    this.#onStale()
  }

  /** Gives all memory back. */
  release(): void {
    this.#surface.release()
    this.figures.sprites?.release()
    this.#pixels?.release()
    this.#list = new DisplayList()
  }

  #paintRun(run: Run, isFirst: boolean, paintSets: PaintSets, withEdges: boolean): void {
    const context = this.#context
    const list = this.#list
    const { origin } = this.#surface
    const { lines, palettes, parts, settings } = run.layer
    const pixels = withEdges ? undefined : this.#pixels
    const isLowest = isFirst && !run.lineCount
    if (isLowest && pixels?.paint(list, run, origin, true)) return
    if (isFirst) context.clearRect(0, 0, context.canvas.width, context.canvas.height)
    const linePaints = run.lineCount && paintSets.get(palettes[palettes.length - 1])
    if (linePaints) parts.lines?.(context, lines!, run.lineCount, settings.opacity, linePaints, origin)
    if (!isLowest && pixels?.paint(list, run, origin, false)) return

    const { particles, paints, figures, spots } = list
    if (withEdges) parts.edges?.(context, list, run, origin)
    for (let at = run.end - 1; at >= run.start; at--)
      this.#calls.paint(particles[at], paints[at], figures[at], spots[at * SPOT_FIELDS + 3], parts.streaks)
    this.#calls.finish()
    if (withEdges) context.shadowColor = 'transparent'
  }
}
