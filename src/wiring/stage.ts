import { isEmpty } from '../basics/box'
import { native } from '../basics/native'
import { same } from '../basics/same'
import type { LayoutReads } from '../page/geometry/ancestry'
import { Overlay, type OverlaySettings } from '../page/overlay/wrapper-overlay'
import { watchPageChanges, type PageChange } from '../page/watch/page-changes'
import type { Scope } from '../page/scope'
import { canShow } from '../page/can-show'
import { createRuler, type Space } from '../page/geometry/space'
import type { Drawable } from '../render/display-list'
import { Painter } from '../render/painter'
import { redrawSprites } from '../render/sprites'
import { PaintSupply, type ThemeOf } from './paint-supply'

/** Frames for which the page is watched after it has changed, since that may be the start of a transition. */
const SETTLING_FRAMES = 3
/** Frames for which a wrapper whose rectangle has stayed the same is not measured in full. */
const TRUSTED_FRAMES = 8

/** Where layers are shown: an overlay on the page, and a painter on its canvas. Each method belongs to one pass. */
export class Stage {
  readonly #scope: Scope
  readonly #wake: () => void
  readonly #ruler: ReturnType<typeof createRuler>
  readonly #paints = new PaintSupply()
  /** Made for the first particle. */
  #parts: { overlay: Overlay; painter: Painter } | undefined
  /** Set while it is on the page. */
  #stopWatching: (() => void) | undefined
  #space: Space | undefined
  #settlingFrames = 0
  #trustedFrames = 0
  #rect: DOMRect | undefined
  #hasContent = false

  /** `wake` is called when what it shows has gone out of date. */
  constructor(scope: Scope, wake: () => void) {
    this.#scope = scope
    this.#wake = wake
    this.#ruler = createRuler(scope)
    scope.onClose(() => this.rest())
  }

  /** Whether the page may still be moving under it, so that it needs another frame. */
  get isSettling(): boolean {
    return this.#hasContent && this.#settlingFrames > 0
  }

  get showsFollower(): boolean {
    return this.#hasContent && !!this.#parts?.painter.showsFollower
  }

  /** Reads where the wrapper is. */
  measure(reads: LayoutReads, settings: OverlaySettings): Space {
    const last = this.#space
    const overlay = this.#parts?.overlay
    if (last && this.#isUnmoved()) return last
    const space = this.#ruler(reads, overlay?.levelFor(last, settings) ?? 0)
    overlay?.measure(space, reads)
    const isSame =
      !!last && (['toClient', 'area', 'radius'] as const).every((key) => same(space[key], last[key]))
    const isSteady = isSame && space.ancestry?.opacity === last.ancestry?.opacity
    if (this.#settlingFrames && !isSteady) this.#settlingFrames = SETTLING_FRAMES
    this.#trustedFrames = isSteady ? TRUSTED_FRAMES : 0
    this.#space = space
    return space
  }

  /** Gives the turns that mount the overlay and resolve the colours, if either is needed. */
  prepare(
    layers: readonly Drawable[],
    themeOf: ThemeOf,
    settings: OverlaySettings,
    reads: LayoutReads,
  ): Iterator<void> | undefined {
    const space = this.#space!
    this.#hasContent = layers.some(({ pool, lines }) => pool.count || lines.count) && this.#ensureParts()
    if (!this.#hasContent) return
    const { overlay } = this.#parts!
    const mounting = overlay.needsMounting(space, settings)
      ? overlay.mount(space, settings, reads)
      : undefined
    const hasNewColors = this.#paints.check(layers, themeOf)
    if (hasNewColors && this.#settlingFrames) this.#settlingFrames = SETTLING_FRAMES
    return hasNewColors ? this.#withColors(mounting) : mounting
  }

  /** Paints the layers. With nothing to show, it rests. */
  write(layers: readonly Drawable[]): void {
    if (!this.#hasContent) return this.rest()
    const { overlay, painter } = this.#parts!
    const space = this.#space!
    this.#stopWatching ??= watchPageChanges(this.#scope, this.#onPageChange)
    this.#settlingFrames = Math.max(this.#settlingFrames - 1, 0)
    overlay.place(space)
    const { left, top, right, bottom } = space.area
    // A hidden wrapper cannot measure a path, which would then pass for a broken one.
    if (isEmpty(space.area)) painter.release()
    else painter.paint(layers, this.#paints, { left, top, right, bottom, ratio: space.ratio })
  }

  /** Takes everything off the page, and gives the memory back. */
  rest(): void {
    this.#hasContent = false
    this.#stopWatching?.()
    this.#stopWatching = undefined
    this.#parts?.overlay.rest()
    this.#parts?.painter.release()
  }

  /** Whether the last measure still holds, found with one read at most. */
  #isUnmoved(): boolean {
    const { wrapper } = this.#scope
    if (!this.#stopWatching || this.#settlingFrames) return false
    // Over the whole page and in the top layer, only a change that is watched for can move it.
    if (!wrapper) return this.#parts!.overlay.isInTopLayer
    const [old, rect] = [this.#rect, native(wrapper).getBoundingClientRect()]
    this.#rect = rect
    const isInPlace =
      old?.x === rect.x && old.y === rect.y && old.width === rect.width && old.height === rect.height
    return isInPlace && this.#trustedFrames-- > 0
  }

  readonly #onPageChange = (change: PageChange): void => {
    if (change === 'top-layer') this.#parts!.overlay.noteCovered()
    if (change === 'fonts') redrawSprites()
    this.#settlingFrames = SETTLING_FRAMES
    this.#wake()
  }

  #ensureParts(): boolean {
    if (this.#parts || !canShow(this.#scope.view)) return !!this.#parts
    const overlay = new Overlay(this.#scope, this.#wake)
    const context = overlay.nodes.canvas.getContext('2d')
    if (context) this.#parts = { overlay, painter: new Painter(context, overlay.nodes.scratch, this.#wake) }
    return !!context
  }

  /** The probes are written with the overlay, and read when it has found its place. */
  *#withColors(mounting: Iterator<void> | undefined): Generator<void> {
    const { scratch } = this.#parts!.overlay.nodes
    mounting?.next()
    yield
    mounting?.next()
    scratch.replaceChildren()
    const readColors = this.#paints.resolve(scratch)
    yield
    while (mounting?.next().done === false) yield
    readColors()
  }
}
