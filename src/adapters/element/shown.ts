import { native } from '../../basics/native'
import { addListener, outsideZone } from '../../basics/zone'
import { canShow } from '../../page/can-show'

/** A box that takes no room. Its transition tells of a `visibility` that it inherits, which no observer sees. */
const PROBE_STYLE =
  'position:fixed;top:0;left:0;width:1px;height:1px;pointer-events:none;transition:visibility 1ms'

export interface ShownWatch {
  isShown(): boolean
  close(): void
}

/** Follows whether a host without a box of its own is hidden, by itself or an ancestor. Out of view is not hidden. */
export function watchShown(shadow: ShadowRoot, onChange: () => void): ShownWatch {
  const view = native(shadow.ownerDocument).defaultView
  if (!view || !canShow(view)) return { isShown: () => true, close() {} }
  const probe = shadow.appendChild(native(shadow.ownerDocument).createElement('span'))
  probe.style.cssText = PROBE_STYLE
  // The first hears of `display`, wherever the probe is; the second also of a closed <details>, where layout is skipped.
  const observers = [
    outsideZone(() => new view.ResizeObserver(onChange)),
    outsideZone(() => new view.IntersectionObserver(onChange)),
  ]
  for (const observer of observers) observer.observe(probe)
  addListener(probe, 'transitionend', onChange)
  return {
    // Safari has `checkVisibility` from 17.4.
    isShown: () =>
      (probe.checkVisibility?.() ?? probe.getClientRects().length > 0) &&
      view.getComputedStyle(probe).visibility === 'visible',
    close() {
      for (const observer of observers) observer.disconnect()
      probe.remove()
    },
  }
}
