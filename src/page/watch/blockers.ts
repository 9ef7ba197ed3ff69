import { native } from '../../basics/native'
import type { Scope, View } from '../../basics/scope'
import { showsFullscreenVideo, watchFullscreenVideo } from './fullscreen-video'
import { isEnabled, watchSwitch } from './visitor'

/** Reasons to show nothing, from the page or the visitor. Every entry obeys them. */
export interface Blockers {
  hidden: boolean
  /** A video fills the screen. */
  fullscreenVideo: boolean
  reducedMotion: boolean
  /** The visitor has switched effects off. */
  visitor: boolean
}

const REDUCED_MOTION = '(prefers-reduced-motion: reduce)'

export function readBlockers(view: View): Blockers {
  return {
    hidden: native(view.document).hidden,
    fullscreenVideo: showsFullscreenVideo(view),
    // On a list of its own: in Chromium, reading `matches` swallows the change event that the list was about to send.
    reducedMotion: !!view.matchMedia?.(REDUCED_MOTION).matches,
    visitor: !isEnabled(),
  }
}

export function watchBlockers(scope: Scope, onChange: () => void): void {
  const { view, listen, onClose } = scope
  watchFullscreenVideo(scope, onChange)
  listen(view.document, 'visibilitychange fullscreenchange', onChange)
  listen(view.matchMedia?.(REDUCED_MOTION), 'change', onChange)
  onClose(watchSwitch(view, onChange))
}

let hasExplained = false

/** Tells a developer, once, why nothing shows on their own machine. */
export function explainReducedMotion(): void {
  if (hasExplained) return
  hasExplained = true
  console.info(
    "bubble-effect: nothing shows because this device asks for reduced motion; reducedMotion: 'ignore' overrides that",
  )
}

/** Whether the page and the visitor let something show now. */
export function mayShow(view: View, settings: { reducedMotion: string }): boolean {
  const { hidden, fullscreenVideo, visitor, reducedMotion } = readBlockers(view)
  const mustReduceMotion = reducedMotion && settings.reducedMotion !== 'ignore'
  if (mustReduceMotion) explainReducedMotion()
  return !(hidden || fullscreenVideo || visitor || mustReduceMotion)
}
