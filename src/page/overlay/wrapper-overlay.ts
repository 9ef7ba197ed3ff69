import { native } from '../../basics/native'
import { ancestryOf, clientBox, type LayoutReads } from '../geometry/ancestry'
import { OVERLAY_TAG } from '../dom'
import { frameStyle } from './frame-style'
import { IDENTITY, placedAt, scaling, type Matrix } from '../geometry/matrix'
import { beginTrial, insideOf, topLevelIn, type Verdict } from './trial'
import { appendOverlay, createOverlayNodes, type OverlayNodes } from './nodes'
import type { Scope } from '../scope'
import type { Space } from '../geometry/space'

export interface OverlaySettings {
  zIndex?: number
  blendMode: string
  hideCursor: boolean
}

/** Wrappers that are tried in one frame, each for a few milliseconds. The overlays of any more stay outside. */
const TRIALS_PER_FRAME = 24
/** Times that one wrapper is tried between two rests. If it keeps changing, the overlay stays outside. */
const TRIALS_PER_STAY = 3
const HIGHEST_LEVEL = 2147483647

/** A layer blends only with its stacking context, which may be blank. A cursor must not get lost, so it goes to the top. */
function isBlendedCursor({ hideCursor, blendMode, zIndex }: OverlaySettings): boolean {
  return hideCursor && blendMode !== 'normal' && zIndex === undefined
}

function isOwnDoing({ type, addedNodes, removedNodes }: MutationRecord): boolean {
  const nodes = [...addedNodes, ...removedNodes] as Element[]
  return type === 'childList' && nodes.every(({ localName }) => localName === OVERLAY_TAG)
}

/**
 * Keeps an effect's canvas over its wrapper: as the wrapper's last child where that is shown to change
 * nothing, and otherwise under the root element. At rest it is not on the page at all.
 */
export class Overlay {
  readonly nodes: OverlayNodes
  readonly #scope: Scope
  /** Takes the overlay out when the wrapper changes, for what was harmless may not be so any more. */
  readonly #changes: MutationObserver
  #isInside = false
  #isHarmful = false
  #trials = 0
  /** The highest z-index of the wrapper's content. */
  #contentLevel = 0
  /** What it has entered the top layer to be above: the wrapper's dialog, or for the page, its root. */
  #raisedOver: Element | undefined
  #isCovered = false
  #anchor: Matrix = IDENTITY
  #anchorCss = ''
  #frameCss = ''
  #placed: { space: Space; anchor: Matrix } | undefined

  constructor(scope: Scope, onRemoved: () => void) {
    this.#scope = scope
    this.nodes = createOverlayNodes(scope.view)
    this.#changes = new MutationObserver((records) => {
      if (records.every(isOwnDoing) && this.#isMounted()) return
      this.#remove()
      onRemoved()
    })
  }

  /** Whether the page can move it. */
  get isInTopLayer(): boolean {
    return !!this.#raisedOver
  }

  /** Its z-index, next to that of whatever lies around the wrapper. */
  levelFor(space: Space | undefined, { zIndex }: OverlaySettings): number {
    if (!this.#scope.wrapper) return zIndex ?? HIGHEST_LEVEL
    const around = this.#isInside ? undefined : space?.ancestry?.level
    return around ?? zIndex ?? this.#contentLevel
  }

  /** Something may have entered the top layer after it, and so lie on top. */
  noteCovered(): void {
    this.#isCovered = !this.#scope.wrapper
  }

  /** Whether `mount` must run before anything can be shown. */
  needsMounting(space: Space, settings: OverlaySettings): boolean {
    const raiseOver = this.#shouldRaiseOver(space, settings)
    const isBuried = !!raiseOver && this.#isCovered
    return (
      !this.#isMounted() ||
      isBuried ||
      raiseOver !== this.#raisedOver ||
      this.#anchorCss !== this.#anchorStyle(space, settings)
    )
  }

  /** Reads, writes, reads, writes and reads, with a yield between each two. */
  *mount(space: Space, settings: OverlaySettings, reads: LayoutReads): Generator<void> {
    const { wrapper } = this.#scope
    const isNew = !this.#isMounted()
    const verdict =
      isNew && wrapper && !isBlendedCursor(settings) ? this.#beginTrial(wrapper, reads) : undefined
    if (isNew && wrapper) this.#contentLevel = topLevelIn(wrapper)
    yield
    if (isNew) this.#moveIn(!!verdict)
    this.#arrange(space, settings)
    yield
    // A wrapper with a closed shadow root may not render its children at all.
    const fails = !!verdict && !(this.nodes.anchor.getClientRects().length && verdict())
    this.measure(space, reads)
    if (!fails) return
    yield
    this.#isHarmful = true
    this.#moveIn(false)
    this.#arrange(space, settings)
    yield
    this.measure(space, reads)
  }

  /** Reads where the anchor is. */
  measure(space: Space, reads: LayoutReads): void {
    if (!this.#isMounted()) return
    const { axes, zoom } = this.#isInside ? space.ancestry! : ancestryOf(this.#root(), reads)
    const { left, top } = clientBox(this.nodes.anchor, zoom)
    this.#anchor = placedAt(this.#raisedOver ? scaling(zoom) : axes, left, top)
  }

  /** Lays the frame over the visible part of the wrapper. */
  place(space: Space): void {
    if (space === this.#placed?.space && this.#anchor === this.#placed.anchor) return
    this.#placed = { space, anchor: this.#anchor }
    // Outside, it must take on what it would have inherited.
    const opacity = this.#isInside || !this.#scope.wrapper ? 1 : space.ancestry!.opacity
    const css = `${frameStyle(space, this.#anchor)};opacity:${opacity}`
    if (css !== this.#frameCss) this.nodes.frame.style.cssText = css
    this.#frameCss = css
  }

  /** Takes it off the page. */
  rest(): void {
    this.#remove()
    this.#trials = 0
  }

  #root(): HTMLElement {
    return native(this.#scope.view.document).documentElement
  }

  #home(): HTMLElement | ShadowRoot {
    return this.#isInside ? insideOf(this.#scope.wrapper!) : this.#root()
  }

  #isMounted(): boolean {
    return this.nodes.host.parentNode === this.#home()
  }

  #beginTrial(wrapper: HTMLElement, reads: LayoutReads): Verdict | undefined {
    if (this.#isHarmful || this.#trials >= TRIALS_PER_STAY || reads.trials >= TRIALS_PER_FRAME) return
    this.#trials++
    reads.trials++
    return beginTrial(wrapper)
  }

  #moveIn(inside: boolean): void {
    this.#remove()
    this.#isInside = inside
    const home = this.#home()
    appendOverlay(this.nodes, home)
    if (inside)
      this.#changes.observe(home, { childList: true, attributeFilter: ['class', 'contenteditable'] })
  }

  /** Removal closes the popover too, and unlike hiding it never throws, whatever other popovers are doing. */
  #remove(): void {
    this.#changes.disconnect()
    // Prototype replaces `remove` with one that throws for a node with no parent.
    const { host } = this.nodes
    if (host.parentNode) native(host.parentNode).removeChild(host)
    this.#raisedOver = undefined
  }

  #shouldRaiseOver({ ancestry }: Space, settings: OverlaySettings): Element | undefined {
    const root = this.#root()
    if (this.#isInside) return
    if (this.#scope.wrapper) return ancestry!.topLayer ?? (isBlendedCursor(settings) ? root : undefined)
    // Older WebKit, known by its lack of `currentCSSZoom`, often fails to paint the top layer of a transformed root.
    const canRaise = !!root.currentCSSZoom || ancestry!.style.transform === 'none'
    return settings.zIndex === undefined && canRaise ? root : undefined
  }

  #anchorStyle(space: Space, settings: OverlaySettings): string {
    // An absolute anchor scrolls with the page, with no frame's lag.
    const isFixed = !this.#scope.wrapper || (!this.#isInside && space.ancestry!.pinned)
    const position = isFixed ? 'fixed' : 'absolute'
    return `position:${position};z-index:${this.levelFor(space, settings)};mix-blend-mode:${settings.blendMode}`
  }

  #arrange(space: Space, settings: OverlaySettings): void {
    const { anchor } = this.nodes
    const raiseOver = this.#shouldRaiseOver(space, settings)
    this.#anchorCss = this.#anchorStyle(space, settings)
    anchor.style.cssText = this.#anchorCss
    // What enters the top layer last is on top.
    if (this.#raisedOver) anchor.togglePopover(false)
    if (raiseOver) anchor.togglePopover(true)
    this.#raisedOver = raiseOver
    this.#isCovered = false
  }
}
