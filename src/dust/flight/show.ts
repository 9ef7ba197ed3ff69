import { native } from '../../basics/native'
import { createViewScope, viewOf, type View } from '../../basics/scope'
import { outsideZone } from '../../basics/zone'
import { canShow } from '../../page/can-show'
import { loopOf, type FrameWork } from '../../page/frame-loop'
import { runningDust } from '../../page/running-dust'
import { readBlockers, watchBlockers } from '../../page/watch/blockers'
import { canReadPixels } from '../../render/readback'
import { createWindowOverlay, type WindowOverlay } from '../place/overlay'
import { PixelCanvas, type Drawing } from './pixel-canvas'

/** Motes in all the clouds of a window. More elements, or larger ones, give coarser dust. */
const MOST_MOTES = 60000
/** Device pixels of an element beyond which a dense screen's own resolution would cost too much. */
const LARGE_AREA = 1600000
/** Milliseconds between looks at whether a view transition holds the frames back. */
const STALL_CHECK = 100

/** Motes on their way, which a show moves and draws. */
export interface Flight extends Drawing {
  /** Reads the page. */
  read(): void
  /** Moves on by `dt` seconds. Gives the pixels that it has to share out as motes. */
  advance(dt: number): number
  /** Tells it how many pixels to the side a mote may have. */
  coarsen?(cell: number): void
  tint(canvas: PixelCanvas): void
  /** Gets to its end at once, and leaves the show. */
  finish(): void
}

/** The dust of one window, on one canvas. It leaves the page with the last flight. */
export interface Show {
  /** Pixels of its canvas and pictures to each CSS pixel. */
  ratio: number
  /** Its overlay, which is on the page from the first call. */
  overlay(): WindowOverlay
  /** The result takes the flight out again. */
  add(flight: Flight): () => void
}

const shows = new WeakMap<Document, Show>()

export function mayShowDust(view: View): boolean {
  return (
    canShow(view) &&
    canReadPixels() &&
    !Object.values(readBlockers(view)).includes(true) &&
    !view.matchMedia('print').matches
  )
}

/** The pixels to each CSS pixel in which to take an element's look. */
export function ratioFor(element: Element): number {
  const { document, devicePixelRatio, innerWidth, innerHeight } = viewOf(element)
  const { width, height } = native(element).getBoundingClientRect()
  const area = Math.min(width, innerWidth) * Math.min(height, innerHeight) * devicePixelRatio ** 2
  return shows.get(document)?.ratio ?? (area > LARGE_AREA ? Math.min(devicePixelRatio, 1) : devicePixelRatio)
}

function createShow(view: View, ratio: number): Show {
  const scope = createViewScope(view)
  const loop = loopOf(view)
  const { document } = view
  const flights = new Set<Flight>()
  let overlay: WindowOverlay | undefined
  let canvas: PixelCanvas | undefined
  let isOnTop = false
  let hadFrame = false
  let seconds = 0

  const finishAll = (): void => [...flights].forEach((flight) => flight.finish())

  function raisedOverlay(): WindowOverlay {
    overlay ??= createWindowOverlay(scope)
    if (!isOnTop) overlay.raise()
    isOnTop = true
    return overlay
  }

  const work: FrameWork = {
    read(dt) {
      seconds = dt
      hadFrame = true
      loop.request(work)
      for (const flight of flights) flight.read()
    },
    write() {
      if (!mayShowDust(view)) return finishAll()
      const area = [...flights].reduce((sum, flight) => sum + flight.advance(seconds), 0)
      if (!flights.size) return
      for (const flight of flights) flight.coarsen?.(Math.ceil(Math.sqrt(area / MOST_MOTES)))
      const raised = raisedOverlay()
      canvas ??= new PixelCanvas(raised, ratio)
      canvas.paint([...flights])
      for (const flight of flights) flight.tint(canvas)
    },
    // Or an error would keep every promise waiting.
    fail: finishAll,
  }

  // There are no frames while a view transition waits for its callback, which may be waiting for the dust.
  const checkStall = (): void => {
    if (!hadFrame && native(document).documentElement.matches(':is(:active-view-transition)')) finishAll()
    hadFrame = false
  }
  const timer = outsideZone(() => view.setInterval(checkStall, STALL_CHECK))
  // After these there may be no frame to finish in.
  scope.listen(view, 'pagehide beforeprint', finishAll)
  watchBlockers(scope, finishAll)
  runningDust().add(finishAll)
  scope.onClose(() => {
    view.clearInterval(timer)
    runningDust().delete(finishAll)
    shows.delete(document)
    loop.cancel(work)
  })

  return {
    ratio,
    overlay: raisedOverlay,
    add(flight) {
      flights.add(flight)
      isOnTop = false
      loop.request(work)
      return () => {
        if (flights.delete(flight) && !flights.size) scope.close()
      }
    },
  }
}

/** The show of a window. The caller must add a flight to it. */
export function showOf(view: View, ratio: number): Show {
  if (!shows.has(view.document)) shows.set(view.document, createShow(view, ratio))
  return shows.get(view.document)!
}
