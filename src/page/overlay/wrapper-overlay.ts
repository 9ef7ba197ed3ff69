import { warnOnce } from '../../basics/messages'
import { native } from '../../basics/native'
import { same } from '../../basics/same'
import { OVERLAY_TAG } from '../dom'
import type { LayoutReads, MountSteps } from '../frame-loop'
import { ancestryOf } from '../geometry/ancestry'
import { clientBox } from '../geometry/client-box'
import { IDENTITY, placedAt, scaling, type Matrix } from '../geometry/matrix'
import { createRuler, type WrapperSpace } from '../geometry/wrapper-space'
import type { Scope } from '../scope'
import { frameStyle } from './frame-style'
import { isAheadOfApp } from './hydration'
import { isolate } from './isolate'
import { appendOverlay, raiseOverlay, removeOverlay, type OverlayNodes } from './nodes'
import type { Overlay, OverlaySettings } from './overlay'
import { stayLast } from './page-home'
import { topLevelIn } from './trial'
import { outliveTransitions } from './view-transition'
import { HomeFinder, isBlendedCursor, type Home } from './wrapper-home'

/** Frames for which a wrapper whose rectangle has stayed the same is not measured in full. */
const TRUSTED_FRAMES = 8

function isOwnDoing({ type, addedNodes, removedNodes }: MutationRecord): boolean {
  const nodes = [...addedNodes, ...removedNodes] as Element[]
  return type === 'childList' && nodes.every(({ localName }) => localName === OVERLAY_TAG)
}

function isSameSpace(first: WrapperSpace, second: WrapperSpace): boolean {
  const keysOf = ({ toClient, area, box, radius, ratio, ancestry }: WrapperSpace): unknown[] => {
    return [toClient, area, box, radius, ratio, ancestry.opacity, ancestry.level, ancestry.pinned, ancestry.topLayer]
  }
  return same(keysOf(first), keysOf(second))
}

/** Keeps a canvas over a wrapper: from inside it where that is shown to change nothing, and otherwise from the end of the page. */
export class WrapperOverlay implements Overlay {
  readonly #wrapper: HTMLElement
  readonly #ruler: ReturnType<typeof createRuler>
  readonly #homes: HomeFinder
  readonly #onRemoved: () => void
  #nodes: OverlayNodes | undefined
  #home: Home | undefined
  #undos: (() => void)[] = []
  #settings: OverlaySettings = {}
  #space: WrapperSpace | undefined
  #rect: DOMRect | undefined
  #trustedFrames = 0
  /** The highest z-index of the wrapper's content. */
  #contentLevel = 0
  /** What it has entered the top layer to be above: the wrapper's dialog, or the root element. */
  #raisedOver: Element | undefined
  #anchor: Matrix = IDENTITY
  #anchorCss = ''
  #frameCss = ''
  #placed: { space: WrapperSpace; anchor: Matrix } | undefined

  constructor(scope: Scope, onRemoved: () => void) {
    this.#wrapper = scope.wrapper!
    this.#ruler = createRuler(scope)
    this.#homes = new HomeFinder(scope, isAheadOfApp(scope.view.document))
    this.#onRemoved = onRemoved
  }

  get level(): number {
    const isAboveAll = !this.#home?.isInside && (!!this.#raisedOver || this.#space?.ancestry.level !== undefined)
    return isAboveAll ? Infinity : this.#zIndex()
  }

  measure(reads: LayoutReads, settings: OverlaySettings, isWatched: boolean): WrapperSpace {
    const last = this.#space
    this.#settings = settings
    if (last && isWatched && this.#isUnmoved()) return last
    const space = this.#ruler(reads, this.#home ? this.#zIndex() : 0)
    const isSteady = !!last && isSameSpace(space, last)
    this.#trustedFrames = isSteady ? TRUSTED_FRAMES : 0
    this.#space = isSteady ? last : space
    this.#measureAnchor(reads)
    return this.#space
  }

  plan(nodes: OverlayNodes, settings: OverlaySettings, reads: LayoutReads): MountSteps | undefined {
    const finish = (): void => this.#measureAnchor(reads)
    this.#nodes = nodes
    if (this.#isMounted() && this.#home!.isBehind === !!settings.behind) {
      const isArranged = this.#shouldRaiseOver() === this.#raisedOver && this.#anchorCss === this.#anchorStyle()
      return isArranged ? undefined : { attach: () => this.#arrange(), finish }
    }
    const { style } = this.#space!.ancestry
    if (settings.zIndex! < 0 && style.zIndex === 'auto' && style.isolation === 'auto' && style.backgroundColor !== 'rgba(0, 0, 0, 0)')
      warnOnce("a zIndex below 0 is under the wrapper's background; the option behind puts particles over that")
    const { home, fallback } = this.#homes.plan(settings, reads)
    let isHarmless = true
    this.#contentLevel = topLevelIn(this.#wrapper)
    return {
      attach: () => this.#moveIn(home),
      // A wrapper with a closed shadow root may not render its children at all.
      check: () => (isHarmless = home.isHarmless() && (!home.isInside || nodes.anchor.getClientRects().length > 0)),
      retreat: () => isHarmless || this.#moveIn(fallback()),
      finish,
    }
  }

  place(): void {
    const space = this.#space!
    if (space === this.#placed?.space && this.#anchor === this.#placed.anchor) return
    this.#placed = { space, anchor: this.#anchor }
    // Outside, it must take on what it would have inherited.
    const css = `${frameStyle(space, this.#anchor)};opacity:${this.#home?.isInside ? 1 : space.ancestry.opacity}`
    if (css !== this.#frameCss) this.#nodes!.frame.style.cssText = css
    this.#frameCss = css
  }

  /** What opens later covers the wrapper, and so should cover its particles. */
  noteCovered(): void {}

  rest(): void {
    this.#remove()
    this.#homes.rest()
  }

  /** Whether the last measure still holds, found with one read. */
  #isUnmoved(): boolean {
    const [old, rect] = [this.#rect, native(this.#wrapper).getBoundingClientRect()]
    this.#rect = rect
    const isInPlace = old?.x === rect.x && old.y === rect.y && old.width === rect.width && old.height === rect.height
    return isInPlace && this.#trustedFrames-- > 0
  }

  #isMounted(): boolean {
    return !!this.#home && this.#nodes!.host.parentNode === this.#home.parent
  }

  #measureAnchor(reads: LayoutReads): void {
    if (!this.#isMounted()) return
    const { axes, zoom } = ancestryOf(this.#home!.isInside ? this.#wrapper : (this.#home!.parent as Element), reads)
    const { left, top } = clientBox(this.#nodes!.anchor, zoom)
    this.#anchor = placedAt(this.#raisedOver ? scaling(zoom) : axes, left, top)
  }

  #moveIn(home: Home): void {
    const nodes = this.#nodes!
    this.#remove()
    this.#home = home
    appendOverlay(nodes, home.parent, home.before)
    this.#undos = home.isInside ? [this.#leaveOnChange(home)] : [stayLast(nodes), outliveTransitions(nodes)]
    if (home.isInside && home.isBehind) this.#undos.push(isolate(this.#wrapper))
    this.#arrange()
  }

  /** Takes the overlay out when the wrapper changes, for what was harmless may not be so any more. */
  #leaveOnChange({ parent }: Home): () => void {
    const changes = new MutationObserver((records) => {
      if (records.every(isOwnDoing) && this.#isMounted()) return
      this.#remove()
      this.#onRemoved()
    })
    changes.observe(parent, { childList: true, attributeFilter: ['class', 'contenteditable'] })
    return () => changes.disconnect()
  }

  #remove(): void {
    for (const undo of this.#undos.splice(0)) undo()
    if (this.#nodes) removeOverlay(this.#nodes)
    this.#raisedOver = undefined
  }

  /** Its z-index, next to that of whatever lies around it. */
  #zIndex(): number {
    const around = this.#home?.isInside ? undefined : this.#space?.ancestry.level
    return around ?? (this.#settings.behind ? -1 : (this.#settings.zIndex ?? this.#contentLevel))
  }

  #shouldRaiseOver(): Element | undefined {
    if (this.#home!.isInside) return
    const root = native(this.#nodes!.view.document).documentElement
    return this.#space!.ancestry.topLayer ?? (isBlendedCursor(this.#settings) ? root : undefined)
  }

  #anchorStyle(): string {
    // An absolute anchor scrolls with the page, with no frame's lag.
    const position = !this.#home!.isInside && this.#space!.ancestry.pinned ? 'fixed' : 'absolute'
    return `position:${position};z-index:${this.#zIndex()};mix-blend-mode:${this.#settings.blendMode}`
  }

  #arrange(): void {
    const nodes = this.#nodes!
    const raiseOver = this.#shouldRaiseOver()
    this.#anchorCss = this.#anchorStyle()
    nodes.anchor.style.cssText = this.#anchorCss
    if (raiseOver) raiseOverlay(nodes)
    else if (this.#raisedOver) nodes.anchor.togglePopover(false)
    this.#raisedOver = raiseOver
  }
}
