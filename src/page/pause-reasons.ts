import type { Scope } from './scope'
import { isEnabled, watchVisitor } from './visitor'

/** Why an effect shows nothing, or nothing new. */
export type PauseReason = 'user' | 'hidden' | 'blur' | 'offscreen' | 'reduced-motion' | 'visitor'

/** Watches the page for reasons to pause. The result tells which of them hold now. */
export function watchPauseReasons(
  scope: Scope,
  onChange: () => void,
): () => Partial<Record<PauseReason, boolean>> {
  const { view, listen, observe } = scope
  const reducedMotion = view.matchMedia?.('(prefers-reduced-motion: reduce)')
  let blur = false
  let offscreen = false

  listen(view.document, 'visibilitychange', onChange)
  listen(reducedMotion, 'change', onChange)
  listen(view, 'blur focus pointermove pointerdown', ({ type, eventPhase }) => {
    // The blur of an element passes by here too; the window's own is at its target.
    const blurred = type === 'blur' && (eventPhase === Event.AT_TARGET || blur)
    if (blurred === blur) return
    blur = blurred
    onChange()
  })
  observe<IntersectionObserverEntry>(view.IntersectionObserver, (entries) => {
    offscreen = !entries.pop()!.isIntersecting
    onChange()
  })
  watchVisitor(scope, onChange)

  // Reading `matches` first would swallow Chromium's change event, so this is called only on a change.
  return () => ({
    hidden: view.document.hidden,
    blur,
    offscreen,
    'reduced-motion': reducedMotion?.matches,
    visitor: !isEnabled(),
  })
}
