import { native } from '../basics/native'
import { canShow } from '../page/can-show'
import { loopOf, type FrameWork } from '../page/frame-loop'
import type { Space } from '../page/geometry/space'
import type { Spot } from '../page/input/burst-target'
import type { Overlay } from '../page/overlay/overlay'
import { createViewScope, type Scope, type View } from '../page/scope'
import type { Theme } from '../page/theme/theme'
import { mayShow, watchRefusals } from '../page/watch/refusals'
import type { Palette } from '../particles/traits'
import type { Burst } from '../simulation/burst'
import { NO_POINTER, type Frame } from '../simulation/frame'
import type { Layer } from '../simulation/layer'
import { themeAt } from './paint-supply'
import { createStage, type StageSettings } from './stage'

/** One call of `burst`. */
export interface Showing {
  burst: Burst
  spot: Spot
  settings: StageSettings & { reducedMotion: 'respect' | 'ignore' }
  /** The element that clips it. */
  within?: HTMLElement
  signal?: AbortSignal
  createOverlay(scope: Scope, wake: () => void): Overlay
  /** Gives the seconds that a frame stands for, or nothing to skip it. */
  pace?(dt: number, time: number): number | undefined
  /** Takes the part of each read pass that its aim needs. */
  read?(space: Space): void
  /** Watches what else may end it, until its scope closes. */
  watch?(scope: Scope, end: () => void): void
}

/** Particles in all the bursts of a canvas. Past it the oldest bursts end early; the newest never does. */
const MOST_PARTICLES = 6000

/** The bursts that are playing in one window or element, on one canvas. It leaves the page with the last of them. */
interface Show {
  add(showing: Showing, finish: () => void): void
  close(): void
}

/** By the element that they play within, or else by their document. */
const shows = new Map<Node, Show>()
/** As they were at each target, which may be gone by the next frame. */
const themes = new WeakMap<Palette, Theme>()

/** `newest` is the latest call, which what belongs to the canvas as a whole follows. */
function createShow(view: View, key: Node, newest: Showing): Show {
  const scope = createViewScope(view, newest.within)
  const loop = loopOf(view)
  const wake = (): void => loop.request(work)
  const stage = createStage(scope, newest.createOverlay(scope, wake), wake)
  /** Oldest first, each with a scope whose closing ends it. */
  const showings = new Map<Showing, Scope>()
  let layers: Layer[] = []
  let frame: Frame | undefined

  function end(isOver: (showing: Showing) => boolean): void {
    for (const [showing, own] of showings) if (isOver(showing) && showings.delete(showing)) own.close()
    if (!showings.size) scope.close()
  }

  const close = (): void => end(() => true)

  /** Ends those that are over, and the oldest of too many. */
  function endSpent(): void {
    const all = [...showings.keys()]
    let count = all.reduce((sum, { burst }) => sum + burst.count(), 0)
    end(
      (old) =>
        old.burst.isOver() ||
        (old !== all.at(-1) && count > MOST_PARTICLES && (count -= old.burst.count()) >= 0),
    )
  }

  const work: FrameWork = {
    read(dt, reads, time) {
      const seconds = newest.pace ? newest.pace(dt, time) : dt
      wake()
      frame = undefined
      if (seconds === undefined) return
      layers = [...showings.keys()].flatMap(({ burst }) => burst.layers)
      const space = stage.measure(layers, newest.settings, reads)
      for (const { read } of showings.keys()) read?.(space)
      frame = { dt: seconds, area: space.area, pointer: NO_POINTER, strokes: [], taps: [] }
    },
    step() {
      if (frame) for (const { burst } of showings.keys()) burst.step(frame)
    },
    prepare: (reads) => frame && stage.prepare(layers, (palette) => themes.get(palette)!, reads),
    write() {
      if (frame) stage.write(layers, true)
      if (newest.within && !native(newest.within).isConnected) close()
      else endSpent()
    },
    // Or one wrong look would keep every promise waiting.
    fail: close,
  }

  watchRefusals(scope, () => end(({ settings }) => !mayShow(view, settings)))
  // A frame that is removed, or leaves its page, has no more frames to finish in.
  scope.listen(view, 'pagehide', close)
  scope.onClose(() => {
    shows.delete(key)
    loop.cancel(work)
    stage.conceal(layers)
  })

  function add(showing: Showing, finish: () => void): void {
    const { burst, spot, signal } = showing
    const own = createViewScope(view)
    const endOwn = (): void => end((other) => other === showing)
    showings.set((newest = showing), own)
    own.listen(signal, 'abort', endOwn)
    own.onClose(finish)
    for (const layer of burst.layers) {
      themes.set(layer.palettes[0], themeAt(spot.element, layer.palettes[0], layer.parts))
      own.onClose(() => layer.clear())
    }
    wake()
    endSpent()
    showing.watch?.(own, endOwn)
  }

  return { add, close }
}

/** Plays a burst. The promise resolves when it is over, or at once if it cannot or may not show. */
export function showBurst(showing: Showing): Promise<void> {
  const { burst, spot, settings, signal, within } = showing
  const key = within ?? spot.view.document
  return new Promise((finish) => {
    if (burst.isOver() || signal?.aborted || !mayShow(spot.view, settings) || !canShow(spot.view))
      return finish()
    if (!shows.has(key)) shows.set(key, createShow(spot.view, key, showing))
    shows.get(key)!.add(showing, finish)
  })
}

export function endAllBursts(): void {
  for (const show of [...shows.values()]) show.close()
}
