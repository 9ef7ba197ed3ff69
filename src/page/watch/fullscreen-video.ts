import { clamp } from '../../basics/clamp'
import { native } from '../../basics/native'
import type { Scope, View } from '../../basics/scope'
import { descendantsOf } from '../dom'

const PLAYERS = 'video,iframe'
/** Elements that are asked for a shadow root; bounds the cost when a whole page is fullscreen. */
const MOST_HOSTS = 200

/** The videos and frames in an element, itself included, also those in shadow roots and in frames that we can look into. */
function playersIn(element: Element): Element[] {
  const trees: (Element | ShadowRoot)[] = [element]
  const found = native(element).matches(PLAYERS) ? [element] : []
  if (native(element).shadowRoot) trees.push(element.shadowRoot!)
  for (const tree of trees) {
    found.push(...native(tree).querySelectorAll(PLAYERS))
    for (const host of descendantsOf(tree, MOST_HOSTS))
      if (native(host).shadowRoot) trees.push(host.shadowRoot!)
  }
  // A frame of another origin counts as a video: we cannot look inside it, and that is how players are embedded.
  return found.flatMap((player) => {
    const inner = (player as HTMLIFrameElement).contentDocument
    return inner ? [...native(inner).children].flatMap(playersIn) : player
  })
}

/** The players in whatever is fullscreen, however deep that lies in shadow roots and frames. */
function fullscreenPlayers(root: Document | ShadowRoot): Element[] {
  const shown = native(root).fullscreenElement
  if (!shown) return []
  const inner = native(shown).shadowRoot ?? native(shown as HTMLIFrameElement).contentDocument
  return inner && native(inner).fullscreenElement ? fullscreenPlayers(inner) : playersIn(shown)
}

/** Whether a video covers most of the screen: it is fullscreen itself or, as most players have it, its container is. */
export function showsFullscreenVideo(view: View): boolean {
  return fullscreenPlayers(view.document).some((player) => {
    const { left, top, right, bottom } = player.getBoundingClientRect()
    const { innerWidth, innerHeight } = view
    const width = clamp(right, 0, innerWidth) - clamp(left, 0, innerWidth)
    const height = clamp(bottom, 0, innerHeight) - clamp(top, 0, innerHeight)
    return player.matches(':fullscreen') || width * height > (innerWidth * innerHeight) / 2
  })
}

/** A player may size its video some time after it has gone fullscreen, or put the next one in its place. */
export function watchFullscreenVideo({ view, listen, onClose }: Scope, onChange: () => void): void {
  let sizes: ResizeObserver | undefined
  let isShown = showsFullscreenVideo(view)
  const compare = (): void => {
    if (isShown === showsFullscreenVideo(view)) return
    isShown = !isShown
    onChange()
  }
  const follow = (): void => {
    sizes?.disconnect()
    for (const player of fullscreenPlayers(view.document))
      (sizes ??= new view.ResizeObserver(compare)).observe(player)
  }
  follow()
  listen(view.document, 'fullscreenchange loadedmetadata load', () => {
    follow()
    compare()
  })
  onClose(() => sizes?.disconnect())
}
