import { warnOnce } from '../../basics/messages'
import { native } from '../../basics/native'
import { same } from '../../basics/same'
import { createViewScope, type Scope } from '../../basics/scope'
import type { Matrix } from '../../basics/space'
import { createMutationObserver } from '../../basics/zone'
import { OVERLAY_TAG } from '../dom'
import type { LayoutReads } from '../frame-loop'
import { ancestryOf } from '../geometry/ancestry'
import { clientBox } from '../geometry/client-box'
import { IDENTITY, placedAt, scaling } from '../geometry/matrix'
import { createWrapperMeasurer, type WrapperSpace } from '../geometry/wrapper-space'
import { frameStyle } from './frame-style'
import { isolate } from './isolate'
import { keepLastWhileParsing } from './keep-last'
import { appendOverlay, raiseOverlay, removeOverlay, type OverlayNodes } from './nodes'
import type { Overlay, OverlaySettings } from './overlay'
import { topLevelIn } from './trial'
import { outliveTransitions } from './view-transition'
import { createMountPointFinder, isBlendedCursor, type MountPoint } from './wrapper-mount-point'

/** Frames for which a wrapper whose rectangle has stayed the same is not measured in full. */
const TRUSTED_FRAMES = 8
/** Overlays that go onto the page in one frame, each in a few milliseconds. Any more wait for the next. */
const MOUNTS_PER_FRAME = 4

function isOverlayMutation({ type, addedNodes, removedNodes }: MutationRecord): boolean {
  const nodes = [...addedNodes, ...removedNodes] as Element[]
  return type === 'childList' && nodes.every(({ localName }) => localName === OVERLAY_TAG)
}

/** The fields of a measurement that decide where the overlay goes and how it looks. */
function comparableFieldsOf({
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
  const measureWrapper = createWrapperMeasurer(scope)
  const findMountPoint = createMountPointFinder(
    { ...scope, wrapper },
    () => nodes.anchor.getClientRects().length > 0,
  )
  /** Closing it takes the overlay off the page. */
  const mountScope = createViewScope(scope.view)
  let nodes: OverlayNodes
  let mountPoint: MountPoint | undefined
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
    !!mountPoint &&
    nodes.host.parentNode === mountPoint.parent &&
    (mountPoint.isInside || nodes.host.isConnected)
  const levelAround = (): number | undefined => (mountPoint?.isInside ? undefined : space.ancestry.level)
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
    const { axes, zoom } = ancestryOf(mountPoint!.isInside ? wrapper : (mountPoint!.parent as Element), reads)
    const { left, top } = clientBox(nodes.anchor, zoom)
    anchor = placedAt(raisedOver ? scaling(zoom) : axes, left, top)
    isPlaced = false
  }

  function shouldRaiseOver(): Element | undefined {
    if (mountPoint!.isInside) return
    return (
      space.ancestry.topLayer ??
      (isBlendedCursor(settings) ? native(scope.view.document).documentElement : undefined)
    )
  }

  function anchorStyle(): string {
    // An absolute anchor scrolls with the page, with no frame's lag.
    const position = !mountPoint!.isInside && space.ancestry.pinned ? 'fixed' : 'absolute'
    return `position:${position};z-index:${zIndex()};mix-blend-mode:${settings.blendMode}`
  }

  function arrange(): void {
    nodes.anchor.style.cssText = anchorCss = anchorStyle()
    if (raisedOver) nodes.anchor.togglePopover(false)
    raisedOver = shouldRaiseOver()
    if (raisedOver) raiseOverlay(nodes)
  }

  /** Takes the overlay out when the wrapper changes, because the overlay may now affect its look. */
  function leaveOnChange(parent: Node): void {
    const changes = createMutationObserver((records) => {
      if (records.every(isOverlayMutation) && isMounted()) return
      mountScope.close()
      onRemoved()
    })
    changes.observe(parent, { childList: true, attributeFilter: ['class', 'contenteditable'] })
    mountScope.onClose(() => changes.disconnect())
  }

  function moveIn(next: MountPoint): void {
    mountScope.close()
    mountPoint = next
    isBehind = settings.behind
    raisedOver = undefined
    appendOverlay(nodes, next.parent, next.before)
    mountScope.onClose(() => removeOverlay(nodes))
    if (next.isInside) {
      leaveOnChange(next.parent)
      if (isBehind) mountScope.onClose(isolate(wrapper))
    } else {
      keepLastWhileParsing(nodes, mountScope)
      mountScope.onClose(outliveTransitions(nodes))
    }
    arrange()
  }

  return {
    level: () => (raisedOver || levelAround() !== undefined ? Infinity : zIndex()),

    measure(reads, newSettings, isWatched) {
      settings = newSettings
      if (isWatched && isUnmoved()) return space
      const next = measureWrapper(reads, mountPoint ? zIndex() : 0)
      trustedFrames = space && same(comparableFieldsOf(next), comparableFieldsOf(space)) ? TRUSTED_FRAMES : 0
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
      if (isMounted() && isBehind === settings.behind && !mountPoint!.isOutdated?.())
        return shouldRaiseOver() === raisedOver && anchorCss === anchorStyle()
          ? undefined
          : { attach: arrange, finish }
      warnIfUnderBackground(settings, space)
      const first = findMountPoint(settings, reads, moves++)
      let second: MountPoint | undefined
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
      const css =
        frameStyle(space, anchor) + (mountPoint?.isInside ? '' : `;opacity:${opacity};filter:${filter}`)
      if (css === frameCss) return false
      nodes.frame.style.cssText = frameCss = css
      return true
    },

    rest() {
      mountScope.close()
      moves = 0
    },
  }
}
