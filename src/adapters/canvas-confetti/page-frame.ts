import type { Scope } from '../../basics/scope'
import { outsideZone } from '../../basics/zone'

/** Milliseconds. A page that runs timers but draws nothing for this long is out of view, not busy. */
export const LONGEST_WAIT = 250

/**
 * Calls `proceed` in the page's first frame after the result has been called, unless `scope` closes first.
 * A page that is out of view has no frames, and does not wait for one.
 */
export function awaitPageFrame(scope: Scope, proceed: () => void): () => void {
  let isWaiting = true
  const finish = (): void => {
    if (!isWaiting) return
    stop()
    proceed()
  }
  const timer = outsideZone(() => setTimeout(finish, LONGEST_WAIT))
  let frame = 0
  function stop(): void {
    isWaiting = false
    clearTimeout(timer)
    cancelAnimationFrame(frame)
  }
  scope.onClose(stop)
  if (document.hidden) finish()
  return () => {
    if (isWaiting) frame ||= outsideZone(() => requestAnimationFrame(finish))
  }
}
