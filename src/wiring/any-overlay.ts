import { isolate } from '../page/overlay/isolate'
import type { Overlay } from '../page/overlay/overlay'
import { PageOverlay } from '../page/overlay/page-overlay'
import { WrapperOverlay } from '../page/overlay/wrapper-overlay'
import type { Scope } from '../page/scope'

/** The overlay for a scope, in an entry that has both kinds. */
export function createOverlay(scope: Scope, wake: () => void): Overlay {
  return scope.wrapper ? new WrapperOverlay(scope, wake) : new PageOverlay(scope.view, isolate)
}
