import { isEmpty } from '../basics/box'
import { canShow } from '../page/can-show'
import { loopOf, type FrameWork } from '../page/frame-loop'
import { createViewScope, viewOf, type Scope, type View } from '../page/scope'
import { readRefusals, watchRefusals } from '../page/watch/refusals'
import { Cloud, type Crossing } from './cloud'
import { PixelCanvas } from './pixel-canvas'
import { visibleBoxOf } from './sketch/sketch'

/** Motes in all the clouds of a window. More elements, or larger ones, give coarser dust. */
const MOST_MOTES = 60000
/** Square CSS pixels of an element beyond which a dense screen's own resolution would cost too much. */
const LARGE_AREA = 400000

/** CSS pixels round an element that are sketched too, for a badge on its corner or the tail of a letter. */
const OVERHANG = 12

const shows = new WeakMap<Document, DustShow>()

function mayShow(view: View): boolean {
  return (
    canShow(view) && !Object.values(readRefusals(view)).includes(true) && !view.matchMedia('print').matches
  )
}

/** The dust of one window, on one canvas. It leaves the page with the last cloud. */
class DustShow implements FrameWork {
  /** Pixels of its canvas and sketches to each CSS pixel. */
  readonly ratio: number
  readonly #scope: Scope
  readonly #clouds = new Set<Cloud>()
  #canvas: PixelCanvas | undefined
  #hasNewCloud = false
  #dt = 0

  constructor(view: View, ratio: number) {
    const scope = createViewScope(view)
    const { document } = view
    this.#scope = scope
    this.ratio = ratio
    // After these there may be no frame to finish in.
    scope.listen(view, 'pagehide beforeprint', () => this.#endAll())
    watchRefusals(scope, () => this.#endAll())
    shows.set(document, this)
    scope.onClose(() => {
      shows.delete(document)
      loopOf(view).cancel(this)
    })
  }

  add(cloud: Cloud): void {
    this.#clouds.add(cloud)
    this.#hasNewCloud = true
    loopOf(this.#scope.view).request(this)
  }

  end(cloud: Cloud): void {
    if (this.#clouds.delete(cloud) && !this.#clouds.size) this.#scope.close()
    cloud.cross()
  }

  read(dt: number): void {
    this.#dt = dt
    loopOf(this.#scope.view).request(this)
    for (const cloud of this.#clouds) cloud.follow()
  }

  write(): void {
    if (!mayShow(this.#scope.view)) return this.#endAll()
    let area = 0
    for (const cloud of this.#clouds) {
      cloud.advance(this.#dt)
      if (cloud.isOver) this.end(cloud)
      else area += cloud.area
    }
    if (!area) return
    const canvas = (this.#canvas ??= new PixelCanvas(this.#scope, this.ratio))
    if (this.#hasNewCloud) canvas.raise()
    this.#hasNewCloud = false
    const cell = Math.ceil(Math.sqrt(area / MOST_MOTES))
    for (const cloud of this.#clouds) cloud.cell = Math.max(cloud.cell, cell)
    canvas.paint([...this.#clouds])
    for (const cloud of this.#clouds) cloud.tint(canvas)
  }

  /** Or a sketch that cannot be read would keep every promise waiting. */
  fail(): void {
    this.#endAll()
  }

  #endAll(): void {
    for (const cloud of this.#clouds) this.end(cloud)
  }
}

/** Sends a front across an element, or is done at once where no dust would be seen. The result ends it early. */
export function playDust(crossing: Crossing): (() => void) | void {
  const { element, duration } = crossing
  const view = viewOf(element)
  const box = duration && mayShow(view) && visibleBoxOf(element, OVERHANG)
  if (!box || isEmpty(box)) return crossing.onAcross()
  const isLarge = (box.right - box.left) * (box.bottom - box.top) > LARGE_AREA
  const running = shows.get(view.document)
  const ratio = running?.ratio ?? Math.min(view.devicePixelRatio, isLarge ? 1 : 2)
  const cloud = new Cloud(crossing, box, ratio)
  const show = running ?? new DustShow(view, ratio)
  show.add(cloud)
  return () => show.end(cloud)
}
