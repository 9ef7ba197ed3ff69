import { isEmpty } from '../basics/box'
import { createViewScope, viewOf, type View } from '../basics/scope'
import { canShow } from '../page/can-show'
import { loopOf, type FrameWork } from '../page/frame-loop'
import { readBlockers, watchBlockers } from '../page/watch/blockers'
import { createCloud, type Cloud, type Crossing } from './cloud'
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
    canShow(view) && !Object.values(readBlockers(view)).includes(true) && !view.matchMedia('print').matches
  )
}

/** The dust of one window, on one canvas. It leaves the page with the last cloud. */
interface DustShow {
  /** Pixels of its canvas and sketches to each CSS pixel. */
  ratio: number
  /** The result ends the cloud early. */
  add(cloud: Cloud): () => void
}

function createDustShow(view: View, ratio: number): DustShow {
  const scope = createViewScope(view)
  const loop = loopOf(view)
  const { document } = view
  const clouds = new Set<Cloud>()
  let canvas: PixelCanvas | undefined
  let hasNewCloud = false
  let seconds = 0

  function end(cloud: Cloud): void {
    if (clouds.delete(cloud) && !clouds.size) scope.close()
    cloud.cross()
  }

  const endAll = (): void => clouds.forEach(end)

  const work: FrameWork = {
    read(dt) {
      seconds = dt
      loop.request(work)
      for (const cloud of clouds) cloud.follow()
    },
    write() {
      if (!mayShow(view)) return endAll()
      let area = 0
      for (const cloud of clouds) {
        const pixels = cloud.advance(seconds)
        if (!pixels) end(cloud)
        area += pixels
      }
      if (!area) return
      canvas ??= new PixelCanvas(scope, ratio)
      if (hasNewCloud) canvas.raise()
      hasNewCloud = false
      const cell = Math.ceil(Math.sqrt(area / MOST_MOTES))
      for (const cloud of clouds) cloud.cell = Math.max(cloud.cell, cell)
      canvas.paint([...clouds])
      for (const cloud of clouds) cloud.tint(canvas)
    },
    // Or a sketch that cannot be read would keep every promise waiting.
    fail: endAll,
  }

  // After these there may be no frame to finish in.
  scope.listen(view, 'pagehide beforeprint', endAll)
  watchBlockers(scope, endAll)
  scope.onClose(() => {
    shows.delete(document)
    loop.cancel(work)
  })

  return {
    ratio,
    add(cloud) {
      clouds.add(cloud)
      hasNewCloud = true
      loop.request(work)
      return () => end(cloud)
    },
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
  const cloud = createCloud(crossing, box, ratio)
  const show = running ?? createDustShow(view, ratio)
  shows.set(view.document, show)
  return show.add(cloud)
}
