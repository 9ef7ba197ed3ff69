import { warnOnce } from '../../basics/messages'
import { native } from '../../basics/native'
import type { Scope } from '../../basics/scope'
import type { LayoutReads } from '../frame-loop'
import { comesFromStranger, isInMountedApp, mustStayOutside } from './hydration'
import type { OverlaySettings } from './overlay'
import { findPageMountPoint } from './page-mount-point'
import { beginTrial, canHoldOverlay, insideOf } from './trial'

/** A place for a wrapper's overlay. */
export interface MountPoint {
  parent: HTMLElement | ShadowRoot
  /** The child that it goes before. Default: it goes last. */
  before?: Element | null
  isInside?: boolean
  /** Call it once the overlay is there. If the overlay has changed the page's look, it gives the mount point to use instead. */
  check?(): MountPoint | undefined
  /** Whether the overlay must now find another place. */
  isOutdated?(): boolean
}

/** Chooses where the overlay of one wrapper goes. It only reads the page. `moves` counts its calls since the effect last had nothing to show. */
export type MountPointFinder = (settings: OverlaySettings, reads: LayoutReads, moves: number) => MountPoint

/** Tries at mounting inside one wrapper while particles show. If the wrapper keeps changing, the overlay stays outside. */
const MOST_TRIALS = 3

/** A layer blends only with its stacking context, which may be blank. A cursor must not get lost, so it goes to the top. */
export function isBlendedCursor({ hideCursor, blendMode, zIndex, behind }: OverlaySettings): boolean {
  return !!hideCursor && blendMode !== 'normal' && zIndex === undefined && !behind
}

export function createMountPointFinder(
  { view, wrapper }: Scope & { wrapper: HTMLElement },
  isRendered: () => boolean,
): MountPointFinder {
  const isStranger = comesFromStranger(wrapper)
  let isHarmfulInside = false

  return (settings, reads, moves) => {
    const underRoot = { parent: native(view.document).documentElement }
    const inside = { parent: insideOf(wrapper), isInside: true }
    const canHold = canHoldOverlay(wrapper)
    if (settings.behind && !canHold)
      warnOnce('behind needs a wrapper that can hold a child, and is no editor')
    if (settings.behind && canHold) {
      // It has to be inside. If the end of the wrapper will not do, it goes before the last child, which so stays last.
      const isHarmless = beginTrial(wrapper, reads)
      const shortOfEnd = { ...inside, before: native(inside.parent).lastElementChild }
      return isHarmless ? { ...inside, check: () => (isHarmless() ? undefined : shortOfEnd) } : shortOfEnd
    }

    const mayTry = canHold && !isHarmfulInside && moves < MOST_TRIALS && !isBlendedCursor(settings)
    const isHarmless =
      mayTry &&
      !mustStayOutside(wrapper, isStranger, settings.zIndex !== undefined) &&
      beginTrial(wrapper, reads)
    // A wrapper with a closed shadow root may not render its children at all.
    if (isHarmless)
      return {
        ...inside,
        isOutdated: () => isStranger && isInMountedApp(wrapper),
        check() {
          isHarmfulInside = !isRendered() || !isHarmless()
          return isHarmfulInside ? underRoot : undefined
        },
      }
    const page = findPageMountPoint(view, false)
    return { parent: page.parent, check: () => (page.isHarmless() ? undefined : underRoot) }
  }
}
