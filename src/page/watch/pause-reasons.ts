import type { Scope } from '../../basics/scope'
import { outsideZone } from '../../basics/zone'
import { broadcast } from '../broadcast'
import { readBlockers, watchBlockers } from './blockers'
import { watchConditions, type Conditions } from './conditions'
import { serveToggles } from './toggle-buttons'

/** Why an effect shows nothing, or nothing new. */
export type PauseReason =
  'user' | 'hidden' | 'blur' | 'offscreen' | 'reduced-motion' | 'visitor' | 'disabled' | 'media' | 'dates'

/** What the page says, whether or not an effect's options care. */
export type PageReasons = Record<Exclude<PauseReason, 'user' | 'disabled'>, boolean>

const AT_TARGET = 2
/** A box that only touches the view counts as intersecting, so the first sliver of it must be reported too. */
const THRESHOLDS = [0, 1e-6]

const watchWindow = /* @__PURE__ */ broadcast<'blur' | 'focus' | 'other'>((scope, tell) => {
  const { view, listen, onClose } = scope
  let isBlurred = false
  listen(view, 'blur focus pointermove pointerdown', ({ type, eventPhase }) => {
    // The blur of an element passes by here too; the window's own is at its target.
    if (type === 'blur' ? eventPhase !== AT_TARGET : !isBlurred) return
    isBlurred = type === 'blur'
    tell(isBlurred ? 'blur' : 'focus')
  })
  onClose(serveToggles(view))
  watchBlockers(scope, () => tell('other'))
})

/** Watches the page for reasons to pause. The result tells which hold now, and from then on follows those conditions. */
export function watchPauseReasons(
  scope: Scope,
  onChange: () => void,
): (conditions: Conditions) => PageReasons {
  const { view, wrapper, onClose } = scope
  const readConditions = watchConditions(scope, onChange)
  let blur = false
  let offscreen = false

  onClose(
    watchWindow(view, (change) => {
      if (change !== 'other') blur = change === 'blur'
      onChange()
    }),
  )
  // Test environments lack the observer, and go without.
  if (wrapper && view.IntersectionObserver) {
    const onEntries = (entries: IntersectionObserverEntry[]): void => {
      offscreen = !entries.pop()!.isIntersecting
      onChange()
    }
    const observer = outsideZone(() => new view.IntersectionObserver(onEntries, { threshold: THRESHOLDS }))
    observer.observe(wrapper)
    onClose(() => observer.disconnect())
  }

  return (conditions) => {
    const { hidden, fullscreenVideo, reducedMotion, visitor } = readBlockers(view)
    return {
      hidden,
      blur,
      offscreen: offscreen || fullscreenVideo,
      'reduced-motion': reducedMotion,
      visitor,
      ...readConditions(conditions),
    }
  }
}
