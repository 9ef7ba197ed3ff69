import { createViewScope, type Scope, type View } from '../basics/scope'
import type { Space } from '../basics/space'
import { canShow } from '../page/can-show'
import { loopOf, type FrameWork } from '../page/frame-loop'
import type { Spot } from '../page/input/burst-target'
import type { Overlay } from '../page/overlay/overlay'
import type { Theme } from '../page/theme/theme'
import { mayShow, watchBlockers } from '../page/watch/blockers'
import type { Palette } from '../particles/traits'
import type { Burst } from '../simulation/burst'
import { NO_POINTER, type Frame } from '../simulation/frame'
import type { Layer } from '../simulation/layer'
import { themeAt } from './paint-supply'
import { createStage, type StageSettings } from './stage'

/** One call of `burst`. */
export interface BurstCall {
  burst: Burst
  spot: Spot
  settings: StageSettings & { reducedMotion: 'respect' | 'ignore' }
  /** The element that clips it. */
  within?: HTMLElement
  signal?: AbortSignal
  createOverlay(scope: Scope, wake: () => void): Overlay
  /** Gives the seconds that a frame stands for, or nothing to skip it. */
  pace?(dt: number, time: number): number | undefined
  /** Called in each read pass, so that a burst can follow a goal that moves. */
  read?(space: Space): void
  /** Watches what else may end it, until its scope closes. */
  watch?(scope: Scope, end: () => void): void
}

/** Particles in all the bursts of a canvas. Past it the oldest bursts end early; the newest never does. */
const MOST_PARTICLES = 6000

/** The bursts that are playing in one window or element, on one canvas. It leaves the page with the last of them. */
interface BurstShow {
  add(call: BurstCall, finish: () => void): void
  close(): void
}

/** By the element that they play within, or else by their document. */
const shows = new Map<Node, BurstShow>()
/** The theme at each burst's target, read at the call because the target may be gone by the next frame. */
const themes = new WeakMap<Palette, Theme>()

/** `newest` is the latest call. Its settings apply to the whole canvas. */
function createShow(view: View, key: Node, newest: BurstCall): BurstShow {
  const scope = createViewScope(view, newest.within)
  const loop = loopOf(view)
  const wake = (): void => loop.request(work)
  const stage = createStage(scope, newest.createOverlay(scope, wake), wake)
  /** Oldest first, each with a scope whose closing ends it. */
  const calls = new Map<BurstCall, Scope>()
  let layers: Layer[] = []
  let frame: Frame | undefined

  function end(isOver: (call: BurstCall) => boolean): void {
    for (const [call, own] of calls) if (isOver(call) && calls.delete(call)) own.close()
    if (!calls.size) scope.close()
  }

  const close = (): void => end(() => true)

  /** Ends the bursts that are over. If there are too many particles, it ends the oldest bursts too. */
  function endFinished(): void {
    const all = [...calls.keys()]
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
      layers = [...calls.keys()].flatMap(({ burst }) => burst.layers)
      const space = stage.measure(layers, newest.settings, reads)
      for (const { read } of calls.keys()) read?.(space)
      frame = { dt: seconds, area: space.area, pointer: NO_POINTER, strokes: [], taps: [] }
    },
    step() {
      if (frame) for (const { burst } of calls.keys()) burst.step(frame)
    },
    prepare: (reads) => frame && stage.prepare(layers, (palette) => themes.get(palette)!, reads),
    write() {
      if (frame) stage.write(layers, true)
      endFinished()
    },
    // If a frame throws, all bursts end, so that no promise is left waiting.
    fail: close,
  }

  watchBlockers(scope, () => end(({ settings }) => !mayShow(view, settings)))
  // A frame that is removed, or leaves its page, has no more frames to finish in.
  scope.listen(view, 'pagehide', close)
  scope.onClose(() => {
    shows.delete(key)
    loop.cancel(work)
    stage.conceal(layers)
  })

  function add(call: BurstCall, finish: () => void): void {
    const { burst, spot, signal } = call
    const own = createViewScope(view)
    const endOwn = (): void => end((other) => other === call)
    calls.set((newest = call), own)
    own.listen(signal, 'abort', endOwn)
    own.onClose(finish)
    for (const layer of burst.layers) {
      themes.set(layer.palettes[0], themeAt(spot.element, layer.palettes[0], layer.parts))
      own.onClose(() => layer.clear())
    }
    wake()
    endFinished()
    call.watch?.(own, endOwn)
  }

  return { add, close }
}

/** Plays a burst. The promise resolves when it is over, or at once if it cannot or may not show. */
export function showBurst(call: BurstCall): Promise<void> {
  const { burst, spot, settings, signal, within } = call
  const key = within ?? spot.view.document
  return new Promise((finish) => {
    if (burst.isOver() || signal?.aborted || !mayShow(spot.view, settings) || !canShow(spot.view))
      return finish()
    if (!shows.has(key)) shows.set(key, createShow(spot.view, key, call))
    shows.get(key)!.add(call, finish)
  })
}

export function endAllBursts(): void {
  for (const show of [...shows.values()]) show.close()
}
