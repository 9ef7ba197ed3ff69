import { native } from '../../basics/native'
import type { Scope, View } from '../scope'
import { isEnabled, watchSwitch } from './visitor'

/** What the page and the visitor say against showing anything. Every entry obeys these. */
export interface Refusals {
  hidden: boolean
  /** A video fills the screen. */
  film: boolean
  reducedMotion: boolean
  visitor: boolean
}

const REDUCED_MOTION = '(prefers-reduced-motion: reduce)'

/** What fills a frame of another origin cannot be seen, but that is how players are embedded. */
function isFilm(shown: Element | null | undefined): boolean {
  const inner = shown?.shadowRoot ?? (shown as HTMLIFrameElement | null)?.contentDocument
  return inner ? isFilm(inner.fullscreenElement) : inner === null || shown?.localName === 'video'
}

export function readRefusals(view: View): Refusals {
  const { hidden, fullscreenElement } = native(view.document)
  return {
    hidden,
    film: isFilm(fullscreenElement),
    // On a list of its own: in Chromium, reading `matches` swallows the change event that the list was about to send.
    reducedMotion: !!view.matchMedia?.(REDUCED_MOTION).matches,
    visitor: !isEnabled(),
  }
}

export function watchRefusals({ view, listen, onClose }: Scope, onChange: () => void): void {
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
  const { hidden, film, visitor, reducedMotion } = readRefusals(view)
  const isUnwelcome = reducedMotion && settings.reducedMotion !== 'ignore'
  if (isUnwelcome) explainReducedMotion()
  return !(hidden || film || visitor || isUnwelcome)
}
