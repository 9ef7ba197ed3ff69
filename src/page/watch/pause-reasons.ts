import { native } from '../../basics/native'
import { broadcast } from '../broadcast'
import { createViewScope, type Scope } from '../scope'
import { serveToggles } from './toggle-buttons'
import { isEnabled, watchSwitch } from './visitor'

/** Why an effect shows nothing, or nothing new. */
export type PauseReason =
  'user' | 'hidden' | 'blur' | 'offscreen' | 'reduced-motion' | 'visitor' | 'disabled' | 'media'

/** What the page says, whether or not an effect's options care. */
export type PageReasons = Record<Exclude<PauseReason, 'user' | 'disabled'>, boolean>

const REDUCED_MOTION = '(prefers-reduced-motion: reduce)'
const AT_TARGET = 2

const watchWindow = /* @__PURE__ */ broadcast<'blur' | 'focus' | 'other'>(
  ({ view, listen, onClose }, tell) => {
    let isBlurred = false
    listen(view.document, 'visibilitychange', () => tell('other'))
    listen(view.matchMedia?.(REDUCED_MOTION), 'change', () => tell('other'))
    listen(view, 'blur focus pointermove pointerdown', ({ type, eventPhase }) => {
      // The blur of an element passes by here too; the window's own is at its target.
      if (type === 'blur' ? eventPhase !== AT_TARGET : !isBlurred) return
      isBlurred = type === 'blur'
      tell(isBlurred ? 'blur' : 'focus')
    })
    onClose(serveToggles(view))
    onClose(watchSwitch(view, () => tell('other')))
  },
)

/** Watches the page for reasons to pause. The result tells which hold now, and from then on follows that media query. */
export function watchPauseReasons(scope: Scope, onChange: () => void): (media?: string) => PageReasons {
  const { view, observe, onClose } = scope
  const mediaScope = createViewScope(view)
  let followed: string | undefined
  let blur = false
  let offscreen = false

  const onNews = (news: string): void => {
    if (news !== 'other') blur = news === 'blur'
    onChange()
  }
  onClose(watchWindow(view, onNews))
  onClose(mediaScope.close)
  observe<IntersectionObserverEntry>(view.IntersectionObserver, (entries) => {
    offscreen = !entries.pop()!.isIntersecting
    onChange()
  })

  // On a list of its own: in Chromium, reading `matches` swallows the change event that the list was about to send.
  const holds = (query: string): boolean | undefined => view.matchMedia?.(query).matches

  return (media) => {
    if (media !== followed) {
      mediaScope.close()
      if (media) mediaScope.listen(view.matchMedia?.(media), 'change', onChange)
      followed = media
    }
    return {
      hidden: native(view.document).hidden,
      blur,
      offscreen,
      'reduced-motion': !!holds(REDUCED_MOTION),
      visitor: !isEnabled(),
      media: !!media && holds(media) === false,
    }
  }
}
