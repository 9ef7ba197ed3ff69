import { canShow } from '../page/can-show'
import { loopOf, type FrameWork, type LayoutReads, type MountSteps } from '../page/frame-loop'
import type { Space } from '../page/geometry/space'
import type { Spot } from '../page/input/burst-target'
import type { Overlay } from '../page/overlay/overlay'
import { Pace } from '../page/pace'
import { createViewScope, type Scope, type View } from '../page/scope'
import type { Theme } from '../page/theme/theme'
import { explainReducedMotion, readRefusals, watchRefusals } from '../page/watch/refusals'
import type { Palette } from '../particles/traits'
import type { Burst } from '../simulation/burst'
import { NO_POINTER, type Frame } from '../simulation/frame'
import type { Layer } from '../simulation/layer'
import { themeAt } from './paint-supply'
import { Stage, type StageSettings } from './stage'

/** One call of `burst`. */
export interface Showing {
  burst: Burst
  spot: Spot
  settings: StageSettings & { reducedMotion: 'respect' | 'ignore'; maxFps?: number }
  /** The element that clips it. */
  within?: HTMLElement
  signal?: AbortSignal
  createOverlay(scope: Scope, wake: () => void): Overlay
  /** Takes the part of each read pass that its aim needs. */
  read?(space: Space): void
  /** Watches what else may end it, until its scope closes. */
  watch?(scope: Scope, end: () => void): void
}

/** Particles in all the bursts of a canvas. Past it the oldest bursts end early; the newest never does. */
const MOST_PARTICLES = 6000

/** By the element that they play within, or else by their document. */
const shows = new Map<Node, BurstShow>()

function mayShow(view: View, { settings, signal }: Showing): boolean {
  const { hidden, film, visitor, reducedMotion } = readRefusals(view)
  const isUnwelcome = reducedMotion && settings.reducedMotion !== 'ignore'
  if (isUnwelcome) explainReducedMotion()
  return !(hidden || film || visitor || isUnwelcome || signal?.aborted)
}

/** The bursts that are playing in one window or element, on one canvas. It leaves the page with the last of them. */
class BurstShow implements FrameWork {
  readonly #scope: Scope
  readonly #stage: Stage
  readonly #pace = new Pace()
  /** As they were at each target, which may be gone by the next frame. */
  readonly #themes = new WeakMap<Palette, Theme>()
  /** Oldest first, each with a scope whose closing ends it. */
  readonly #showings = new Map<Showing, Scope>()
  /** What belongs to the canvas as a whole follows the latest call. */
  #settings!: Showing['settings']
  #layers: Layer[] = []
  #frame: Frame | undefined

  constructor(view: View, { within, createOverlay }: Showing) {
    const scope = createViewScope(view, within)
    const key = within ?? view.document
    const wake = (): void => loopOf(view).request(this)
    this.#scope = scope
    this.#stage = new Stage(scope, createOverlay(scope, wake), wake)
    watchRefusals(scope, () => this.end((showing) => !mayShow(view, showing)))
    // A frame that is removed, or leaves its page, has no more frames to finish in.
    scope.listen(view, 'pagehide', () => this.end(() => true))
    shows.set(key, this)
    scope.onClose(() => {
      shows.delete(key)
      loopOf(view).cancel(this)
    })
  }

  add(showing: Showing, finish: () => void): void {
    const { burst, spot, signal, settings } = showing
    const own = createViewScope(this.#scope.view)
    const end = (): void => this.end((other) => other === showing)
    this.#showings.set(showing, own)
    this.#settings = settings
    own.onClose(finish)
    own.listen(signal, 'abort', end)
    showing.watch?.(own, end)
    for (const palette of burst.layers.flatMap(({ palettes }) => palettes)) this.#themes.set(palette, themeAt(spot.element, palette))

    let surplus = [...this.#showings.keys()].reduce((sum, each) => sum + each.burst.count, -MOST_PARTICLES)
    loopOf(this.#scope.view).request(this)
    this.end((old) => {
      if (surplus <= 0 || old === showing) return false
      surplus -= old.burst.count
      return true
    })
  }

  end(isOver: (showing: Showing) => boolean): void {
    for (const [showing, scope] of this.#showings) {
      if (!isOver(showing)) continue
      this.#showings.delete(showing)
      for (const layer of showing.burst.layers) layer.clear()
      scope.close()
    }
    if (!this.#showings.size) this.#scope.close()
  }

  read(dt: number, reads: LayoutReads, time: number): void {
    const seconds = this.#pace.take(dt, time, this.#settings.maxFps)
    loopOf(this.#scope.view).request(this)
    this.#layers = [...this.#showings.keys()].flatMap(({ burst }) => burst.layers)
    this.#stage.beginFrame(this.#layers, time, !dt)
    this.#frame = undefined
    if (seconds === undefined) return
    const space = this.#stage.measure(this.#layers, this.#settings, reads)
    for (const showing of this.#showings.keys()) showing.read?.(space)
    this.#frame = { dt: seconds, area: space.area, pointer: NO_POINTER, strokes: [], taps: [] }
  }

  step(): void {
    if (this.#frame) for (const { burst } of this.#showings.keys()) burst.step(this.#frame)
  }

  prepare(reads: LayoutReads): MountSteps | undefined {
    return this.#frame && this.#stage.prepare(this.#layers, (palette) => this.#themes.get(palette)!, reads)
  }

  write(): void {
    if (this.#frame) this.#stage.write(this.#layers, true)
    this.end(({ burst }) => burst.isOver)
  }
}

/** Plays a burst. The promise resolves when it is over, or at once if it cannot or may not show. */
export function showBurst(showing: Showing): Promise<void> {
  const { view } = showing.spot
  return new Promise((finish) => {
    if (showing.burst.isOver || !mayShow(view, showing) || !canShow(view)) return finish()
    const show = shows.get(showing.within ?? view.document) ?? new BurstShow(view, showing)
    show.add(showing, finish)
  })
}

export function endAllBursts(): void {
  for (const show of [...shows.values()]) show.end(() => true)
}
