import { isEmpty } from '../basics/box'
import { canShow } from '../page/can-show'
import type { LayoutReads, MountSteps } from '../page/frame-loop'
import { pageSpace, type Space } from '../page/geometry/space'
import { loadMeterOf } from '../page/load-meter'
import { createOverlayNodes, type OverlayNodes } from '../page/overlay/nodes'
import type { Overlay, OverlaySettings } from '../page/overlay/overlay'
import { Pace } from '../page/pace'
import type { Scope } from '../page/scope'
import { watchPageChanges, type PageChange } from '../page/watch/page-changes'
import { pathOf } from '../render/figures'
import { pathOutline, probePaths } from '../render/outlines'
import { Painter } from '../render/painter'
import type { PageWork } from '../simulation/behavior'
import { isWeather, type Layer } from '../simulation/layer'
import { PaintSupply, type ThemeOf } from './paint-supply'
import { Quality } from './quality'

export interface StageSettings extends OverlaySettings {
  quality: 'auto' | 'full'
}

/** Frames for which the page is watched after it has changed, since that may be the start of a transition. */
const SETTLING_FRAMES = 3

function eachPageWork(layers: readonly Layer[], visit: (work: PageWork) => void): void {
  for (const { behaviors } of layers) behaviors?.eachPageWork(visit)
}

/** Where layers are shown: an overlay on the page, and a painter on its canvas. Each method belongs to one pass. */
export class Stage {
  readonly #scope: Scope
  readonly #overlay: Overlay
  readonly #wake: () => void
  readonly #paints = new PaintSupply()
  readonly #pace = new Pace()
  #quality = new Quality()
  /** Made for the first particle. */
  #nodes: OverlayNodes | undefined
  #painter: Painter | undefined
  #settings!: StageSettings
  #space: Space | undefined
  /** Set while a change of the page would matter. */
  #stopWatching: (() => void) | undefined
  #settlingFrames = 0
  #hasContent = false
  /** Whether this frame must be painted, whatever the economy. */
  #isStale = false
  /** Milliseconds. */
  #time = 0

  /** `wake` is called when what it shows has gone out of date. */
  constructor(scope: Scope, overlay: Overlay, wake: () => void) {
    this.#scope = scope
    this.#overlay = overlay
    this.#wake = wake
    scope.onClose(() => this.#leave())
  }

  get showsFollower(): boolean {
    return this.#hasContent && this.#painter!.showsFollower
  }

  /** Takes note of a frame, and of how the last ones went. `isFirst` says that the loop has slept. */
  beginFrame(layers: readonly Layer[], time: number, isFirst: boolean): void {
    this.#time = time
    if (!this.#painter) return
    if (this.#settings.quality === 'full') return void (this.#quality = new Quality())
    const load = loadMeterOf(this.#scope.view)(time, isFirst)
    if (load && this.#hasContent)
      this.#quality.judge(load, this.#space!.ratio, layers.every(({ settings }) => isWeather(settings)))
  }

  /** Reads where it is, and lets the layers' behaviours read the page. */
  measure(layers: readonly Layer[], settings: StageSettings, reads: LayoutReads): Space {
    const { view } = this.#scope
    const isWatched = !!this.#stopWatching && !this.#settlingFrames
    const space = canShow(view) ? this.#overlay.measure(reads, settings, isWatched) : pageSpace(view, 1)
    if (space !== this.#space) {
      this.#isStale = true
      if (this.#settlingFrames) this.#settlingFrames = SETTLING_FRAMES
    }
    this.#settings = settings
    this.#space = space
    eachPageWork(layers, (work) => work.read?.(this.#scope, space))
    return space
  }

  /** Gives the steps that mount the overlay, resolve colours and measure paths, if any of that is needed. */
  prepare(layers: readonly Layer[], themeOf: ThemeOf, reads: LayoutReads): MountSteps | undefined {
    this.#hasContent = layers.some(({ pool, lines }) => pool.count || lines?.count) && this.#ensurePainter()
    if (!this.#hasContent) return
    const { scratch } = this.#nodes!
    const mounting = this.#overlay.plan(this.#nodes!, this.#settings, reads)
    const hasNewColors = this.#paints.check(layers, themeOf)
    const { unmeasured } = this.#painter!.figures
    if (!hasNewColors && !unmeasured.size) return mounting

    if (this.#settlingFrames) this.#settlingFrames = SETTLING_FRAMES
    const paths = [...unmeasured, ...layers.flatMap(({ settings }) => settings.shape.flatMap((shape) => pathOf(shape) ?? []))]
    let probes: (() => void)[]
    unmeasured.clear()
    this.#isStale = true
    return {
      ...mounting,
      attach: () => {
        mounting?.attach()
        scratch.replaceChildren()
        probes = [this.#paints.resolve(scratch), probePaths(scratch, paths.filter((path) => pathOutline(path) === undefined))]
      },
      finish() {
        mounting?.finish?.()
        for (const read of probes) read()
      },
    }
  }

  /** Paints the layers, or with nothing to show leaves the page. `goesOn` says that another frame will follow. */
  write(layers: readonly Layer[], goesOn: boolean): void {
    const space = this.#space!
    eachPageWork(layers, (work) => work.write?.())
    // Weather that has no room yet must learn of it when it has.
    const awaitsRoom = isEmpty(space.area) && layers.some(({ settings }) => settings.behavior)
    if (!this.#hasContent && !awaitsRoom) return this.#leave()
    this.#stopWatching ??= watchPageChanges(this.#scope, this.#onPageChange)
    if (this.#settlingFrames && --this.#settlingFrames) this.#wake()
    if (!this.#hasContent) return this.#clear()

    const painter = this.#painter!
    const { ratio, paints, share } = this.#quality.economyAt(space.ratio)
    this.#overlay.place()
    if (this.#pace.take(0, this.#time, paints) === undefined && goesOn && !this.#isStale) return
    this.#isStale = false
    if (isEmpty(space.area)) return painter.release()
    painter.paint(layers, this.#paints, { ...space.area, ratio, share, withEdges: this.#settings.hideCursor })
    if (painter.figures.unmeasured.size) this.#wake()
  }

  /** For when nothing may show: takes everything off the page, and gives the memory back. */
  conceal(layers: readonly Layer[]): void {
    eachPageWork(layers, (work) => work.rest?.('concealed'))
    this.#leave()
  }

  #leave(): void {
    this.#stopWatching?.()
    this.#stopWatching = undefined
    this.#clear()
  }

  #clear(): void {
    this.#hasContent = false
    this.#isStale = true
    this.#overlay.rest()
    this.#painter?.release()
  }

  readonly #onPageChange = (change: PageChange): void => {
    if (change === 'top-layer') this.#overlay.noteCovered()
    if (change === 'fonts') this.#painter?.redraw()
    this.#settlingFrames = SETTLING_FRAMES
    this.#wake()
  }

  #ensurePainter(): boolean {
    if (!this.#nodes && canShow(this.#scope.view)) {
      this.#nodes = createOverlayNodes(this.#scope.view)
      const context = this.#nodes.canvas.getContext('2d')
      if (context) this.#painter = new Painter(context, this.#wake)
    }
    return !!this.#painter
  }
}
