import type { Settings } from '../options/types'
import type { LayoutReads } from '../page/geometry/ancestry'
import { loopOf, type FrameWork } from '../page/frame-loop'
import { Pace } from '../page/pace'
import { watchPauseReasons } from '../page/watch/pause-reasons'
import { createViewScope, type Scope, type View } from '../page/scope'
import type { Theme } from '../page/theme/theme'
import type { Palette } from '../particles/traits'
import { NO_POINTER, type Frame } from '../simulation/frame'
import type { Layer } from '../simulation/layer'
import { Stage } from './stage'
import { explainReducedMotion, statusOf } from './status'

/** One call of `burst`, with its particles launched. */
export interface Burst {
  settings: Settings
  layers: readonly Layer[]
  /** As they were at the target, which may be gone by the next frame. */
  themes: ReadonlyMap<Palette, Theme>
  /** Called once, when it is over. */
  finish(): void
}

/** Particles in all the bursts of a window. Past it the oldest bursts end early; the newest never does. */
const MOST_PARTICLES = 6000

const shows = new Map<Document, BurstShow>()

/** The bursts that are playing in one window, on one canvas. It leaves the page with the last of them. */
class BurstShow implements FrameWork {
  readonly #scope: Scope
  readonly #stage: Stage
  readonly #pace = new Pace()
  readonly #readReasons: ReturnType<typeof watchPauseReasons>
  readonly #themes = new WeakMap<Palette, Theme>()
  /** Oldest first. */
  #bursts: Burst[] = []
  #frame: Frame | undefined

  constructor(view: View) {
    const scope = createViewScope(view)
    this.#scope = scope
    this.#stage = new Stage(scope, () => loopOf(view).request(this))
    this.#readReasons = watchPauseReasons(scope, () => this.end(({ settings }) => !this.mayShow(settings)))
    // A frame that is removed, or leaves its page, has no more frames to finish in.
    scope.listen(view, 'pagehide', () => this.end(() => true))
    const { document } = view
    shows.set(document, this)
    scope.onClose(() => {
      shows.delete(document)
      loopOf(view).cancel(this)
    })
  }

  mayShow(settings: Settings): boolean {
    const status = statusOf(settings, this.#readReasons(settings.media), false)
    explainReducedMotion(status)
    return !status.concealed
  }

  add(burst: Burst): void {
    this.#bursts.push(burst)
    for (const [palette, theme] of burst.themes) this.#themes.set(palette, theme)
    let surplus = this.#bursts.reduce((sum, each) => sum + countOf(each), 0) - MOST_PARTICLES
    loopOf(this.#scope.view).request(this)
    this.end((old) => {
      if (surplus <= 0 || old === burst) return false
      surplus -= countOf(old)
      return true
    })
  }

  end(isOver: (burst: Burst) => boolean): void {
    const over = new Set(this.#bursts.filter(isOver))
    if (over.size) this.#bursts = this.#bursts.filter((burst) => !over.has(burst))
    if (!this.#bursts.length) this.#scope.close()
    for (const burst of over) burst.finish()
  }

  read(dt: number, reads: LayoutReads, time: number): void {
    const seconds = this.#pace.take(dt, time, this.#newest().maxFps)
    loopOf(this.#scope.view).request(this)
    this.#frame = undefined
    if (seconds === undefined) return
    const { area } = this.#stage.measure(reads, this.#newest())
    this.#frame = { dt: seconds, area, pointer: NO_POINTER, strokes: [], taps: [] }
  }

  step(): void {
    const frame = this.#frame
    if (!frame) return
    for (const { layers, settings } of this.#bursts) {
      const timed = settings.timeScale === 1 ? frame : { ...frame, dt: frame.dt * settings.timeScale }
      for (const layer of layers) layer.step(timed)
    }
    this.end((burst) => !countOf(burst))
  }

  prepare(reads: LayoutReads): Iterator<void> | undefined {
    const themeOf = (palette: Palette): Theme => this.#themes.get(palette)!
    return this.#frame && this.#stage.prepare(this.#layers(), themeOf, this.#newest(), reads)
  }

  write(): void {
    if (this.#frame) this.#stage.write(this.#layers())
  }

  /** What belongs to the canvas as a whole follows the latest call. */
  #newest(): Settings {
    return this.#bursts[this.#bursts.length - 1].settings
  }

  #layers(): Layer[] {
    return this.#bursts.flatMap(({ layers }) => layers)
  }
}

function countOf({ layers }: Burst): number {
  return layers.reduce((sum, { pool }) => sum + pool.count, 0)
}

/** Plays a burst in a window. If it may not show, it is finished at once. */
export function playBurst(view: View, burst: Burst): void {
  const show = shows.get(view.document) ?? new BurstShow(view)
  const isShown = countOf(burst) > 0 && show.mayShow(burst.settings)
  if (isShown) return show.add(burst)
  show.end(() => false)
  burst.finish()
}

export function endAllBursts(): void {
  for (const show of [...shows.values()]) show.end(() => true)
}
