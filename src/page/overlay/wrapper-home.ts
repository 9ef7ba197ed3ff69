import { warnOnce } from '../../basics/messages'
import { native } from '../../basics/native'
import type { LayoutReads } from '../frame-loop'
import type { Scope } from '../scope'
import { isAheadOfApp, mustStayOutside } from './hydration'
import type { OverlaySettings } from './overlay'
import { planHome } from './page-home'
import { beginTrial, canHoldOverlay, insideOf } from './trial'

/** A place for a wrapper's overlay. */
export interface Home {
  parent: HTMLElement | ShadowRoot
  /** The child that it goes before. Default: it goes last. */
  before?: Element | null
  isInside?: boolean
  /** Reads, once the overlay is there, whether it does harm, and if so gives the home to take instead. */
  check?(): Home | undefined
}

/** Chooses where the overlay of one wrapper goes. It only reads the page. `moves` counts the times that it has been asked since the last rest. */
export type HomeFinder = (settings: OverlaySettings, reads: LayoutReads, moves: number) => Home

/** Times that one wrapper is tried between two rests. If it keeps changing, the overlay stays outside. */
const TRIALS_PER_STAY = 3

/** A layer blends only with its stacking context, which may be blank. A cursor must not get lost, so it goes to the top. */
export function isBlendedCursor({ hideCursor, blendMode, zIndex, behind }: OverlaySettings): boolean {
  return !!hideCursor && blendMode !== 'normal' && zIndex === undefined && !behind
}

export function createHomeFinder(
  { view, wrapper }: Scope & { wrapper: HTMLElement },
  isRendered: () => boolean,
): HomeFinder {
  const isEarly = isAheadOfApp(view.document)
  let isHarmfulInside = false

  return (settings, reads, moves) => {
    const underRoot = { parent: native(view.document).documentElement }
    const inside = { parent: insideOf(wrapper), isInside: true }
    const canHold = canHoldOverlay(wrapper)
    if (settings.behind && !canHold)
      warnOnce('behind needs a wrapper that can hold a child, and is no editor')
    if (settings.behind && canHold) {
      // It has to be inside. Short of the end, the last child stays the last.
      const isHarmless = beginTrial(wrapper, reads)
      const shortOfEnd = { ...inside, before: native(inside.parent).lastElementChild }
      return isHarmless ? { ...inside, check: () => (isHarmless() ? undefined : shortOfEnd) } : shortOfEnd
    }

    const mayTry = canHold && !isHarmfulInside && moves < TRIALS_PER_STAY && !isBlendedCursor(settings)
    const isHarmless =
      mayTry &&
      !mustStayOutside(wrapper, isEarly, settings.zIndex !== undefined) &&
      beginTrial(wrapper, reads)
    // A wrapper with a closed shadow root may not render its children at all.
    if (isHarmless)
      return {
        ...inside,
        check() {
          isHarmfulInside = !isRendered() || !isHarmless()
          return isHarmfulInside ? underRoot : undefined
        },
      }
    const page = planHome(view, false)
    return { parent: page.parent, check: () => (page.isHarmless() ? undefined : underRoot) }
  }
}
