import type { Scope } from '../basics/scope'
import { canShow } from '../page/can-show'
import { bodyOf } from '../page/dom'
import { pageSpace } from '../page/geometry/space'
import { isolate } from '../page/overlay/isolate'
import type { Overlay } from '../page/overlay/overlay'
import { findPageMountPoint } from '../page/overlay/page-mount-point'
import { createPageOverlay, type PlanBehind } from '../page/overlay/page-overlay'
import { createWrapperOverlay } from '../page/overlay/wrapper-overlay'

/** Inside the body, made a stacking context, a z-index of -1 is over the backgrounds of both it and the root. */
const planBehind: PlanBehind = (view) => ({
  ...findPageMountPoint(view, true),
  enter: () => isolate(bodyOf(view.document)),
})

/** The overlay for a scope, in an entry that has both kinds. Where nothing can show, it has the window's size and no more. */
export function createOverlay(scope: Scope, wake: () => void): Overlay {
  const { view, wrapper } = scope
  const overlay = wrapper ? createWrapperOverlay(scope, wake) : createPageOverlay(view, wake, planBehind)
  return canShow(view) ? overlay : { ...overlay, measure: () => pageSpace(view, 1) }
}
