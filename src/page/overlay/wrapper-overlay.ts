import { warnOnce } from '../../basics/messages'
import { native } from '../../basics/native'
import { same } from '../../basics/same'
import { OVERLAY_TAG } from '../dom'
import type { LayoutReads } from '../frame-loop'
import { ancestryOf } from '../geometry/ancestry'
import { clientBox } from '../geometry/client-box'
import { IDENTITY, placedAt, scaling, type Matrix } from '../geometry/matrix'
import { createRuler, type WrapperSpace } from '../geometry/wrapper-space'
import { createViewScope, type Scope } from '../scope'
import { frameStyle } from './frame-style'
import { isolate } from './isolate'
import { appendOverlay, raiseOverlay, removeOverlay, type OverlayNodes } from './nodes'
import type { Overlay, OverlaySettings } from './overlay'
import { stayLast } from './page-home'
import { topLevelIn } from './trial'
import { outliveTransitions } from './view-transition'
import { createHomeFinder, isBlendedCursor, type Home } from './wrapper-home'

/** Frames for which a wrapper whose rectangle has stayed the same is not measured in full. */
const TRUSTED_FRAMES = 8
/** Overlays that go onto the page in one frame, each in a few milliseconds. Any more wait for the next. */
const MOUNTS_PER_FRAME = 4

function isOwnDoing({ type, addedNodes, removedNodes }: MutationRecord): boolean {
  const nodes = [...addedNodes, ...removedNodes] as Element[]
  return type === 'childList' && nodes.every(({ localName }) => localName === OVERLAY_TAG)
}

function essenceOf({
  ancestry: { opacity, filter, level, pinned, topLayer },
  ...space
}: WrapperSpace): unknown {
  return [space, opacity, filter, level, pinned, topLayer]
}

function warnIfUnderBackground({ zIndex = 0 }: OverlaySettings, { ancestry: { style } }: WrapperSpace): void {
  if (
    zIndex < 0 &&
    style.zIndex + style.isolation === 'autoauto' &&
    style.backgroundColor !== 'rgba(0, 0, 0, 0)'
  )
    warnOnce("a zIndex below 0 is under the wrapper's background; use behind")
}

/** Keeps a canvas over a wrapper: from inside it where that is shown to change nothing, and otherwise from the end of the page. */
export function createWrapperOverlay(scope: Scope, onRemoved: () => void): Overlay {
  const wrapper = scope.wrapper!
  const ruler = createRuler(scope)
  const findHome = createHomeFinder({ ...scope, wrapper }, () => nodes.anchor.getClientRects().length > 0)
  /** Closing it takes the overlay off the page. */
  const stay = createViewScope(scope.view)
  let nodes: OverlayNodes
  let home: Home | undefined
  let moves = 0
  let settings: OverlaySettings
  let isBehind: boolean | undefined
  let space: WrapperSpace
  let lastRect: DOMRect | undefined
  let trustedFrames = 0
  /** The highest z-index of the wrapper's content. */
  let contentLevel = 0
  /** What it has entered the top layer to be above: the wrapper's dialog, or the root element. */
  let raisedOver: Element | undefined
  let anchor: Matrix = IDENTITY
  let anchorCss = ''
  let frameCss = ''
  let isPlaced = false

  const isMounted = (): boolean =>
    !!home && nodes.host.parentNode === home.parent && (home.isInside || nodes.host.isConnected)
  const levelAround = (): number | undefined => (home?.isInside ? undefined : space.ancestry.level)
  const zIndex = (): number => levelAround() ?? (settings.behind ? -1 : (settings.zIndex ?? contentLevel))

  /** Whether the last measure still holds, found with one read. */
  function isUnmoved(): boolean {
    const [old, rect] = [lastRect, native(wrapper).getBoundingClientRect()]
    lastRect = rect
    const isInPlace =
      old?.x === rect.x && old.y === rect.y && old.width === rect.width && old.height === rect.height
    return isInPlace && trustedFrames-- > 0
  }

  function measureAnchor(reads: LayoutReads): void {
    if (!isMounted()) return
    const { axes, zoom } = ancestryOf(home!.isInside ? wrapper : (home!.parent as Element), reads)
    const { left, top } = clientBox(nodes.anchor, zoom)
    anchor = placedAt(raisedOver ? scaling(zoom) : axes, left, top)
    isPlaced = false
  }

  function shouldRaiseOver(): Element | undefined {
    if (home!.isInside) return
    return (
      space.ancestry.topLayer ??
      (isBlendedCursor(settings) ? native(scope.view.document).documentElement : undefined)
    )
  }

  function anchorStyle(): string {
    // An absolute anchor scrolls with the page, with no frame's lag.
    const position = !home!.isInside && space.ancestry.pinned ? 'fixed' : 'absolute'
    return `position:${position};z-index:${zIndex()};mix-blend-mode:${settings.blendMode}`
  }

  function arrange(): void {
    nodes.anchor.style.cssText = anchorCss = anchorStyle()
    if (raisedOver) nodes.anchor.togglePopover(false)
    raisedOver = shouldRaiseOver()
    if (raisedOver) raiseOverlay(nodes)
  }

  /** Takes the overlay out when the wrapper changes, for what was harmless may not be so any more. */
  function leaveOnChange(parent: Node): void {
    const changes = new MutationObserver((records) => {
      if (records.every(isOwnDoing) && isMounted()) return
      stay.close()
      onRemoved()
    })
    changes.observe(parent, { childList: true, attributeFilter: ['class', 'contenteditable'] })
    stay.onClose(() => changes.disconnect())
  }

  function moveIn(next: Home): void {
    stay.close()
    home = next
    isBehind = settings.behind
    raisedOver = undefined
    appendOverlay(nodes, next.parent, next.before)
    stay.onClose(() => removeOverlay(nodes))
    if (next.isInside) {
      leaveOnChange(next.parent)
      if (isBehind) stay.onClose(isolate(wrapper))
    } else {
      stayLast(nodes, stay)
      stay.onClose(outliveTransitions(nodes))
    }
    arrange()
  }

  return {
    level: () => (raisedOver || levelAround() !== undefined ? Infinity : zIndex()),

    measure(reads, newSettings, isWatched) {
      settings = newSettings
      if (isWatched && isUnmoved()) return space
      const next = ruler(reads, home ? zIndex() : 0)
      trustedFrames = space && same(essenceOf(next), essenceOf(space)) ? TRUSTED_FRAMES : 0
      if (!trustedFrames) space = next
      measureAnchor(reads)
      return space
    },

    mustWait(reads) {
      if (isMounted()) return false
      const turns = (reads.mounts ??= new Set())
      if (turns.size < MOUNTS_PER_FRAME) turns.add(scope)
      return !turns.has(scope)
    },

    plan(newNodes, _settings, reads) {
      const finish = (): void => measureAnchor(reads)
      nodes = newNodes
      if (isMounted() && isBehind === settings.behind)
        return shouldRaiseOver() === raisedOver && anchorCss === anchorStyle()
          ? undefined
          : { attach: arrange, finish }
      warnIfUnderBackground(settings, space)
      const first = findHome(settings, reads, moves++)
      let second: Home | undefined
      contentLevel = topLevelIn(wrapper)
      return {
        attach: () => moveIn(first),
        check: () => (second = first.check?.()),
        retreat: () => second && moveIn(second),
        finish,
      }
    },

    place() {
      if (isPlaced) return false
      isPlaced = true
      // Outside, it must take on what it would have inherited.
      const { opacity, filter } = space.ancestry
      const css = frameStyle(space, anchor) + (home?.isInside ? '' : `;opacity:${opacity};filter:${filter}`)
      if (css === frameCss) return false
      nodes.frame.style.cssText = frameCss = css
      return true
    },

    rest() {
      stay.close()
      moves = 0
    },
  }
}
