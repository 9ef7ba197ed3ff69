import { native } from '../basics/native'
import type { Scope } from '../basics/scope'
import { loopOf, type FrameWork } from './frame-loop'

interface Hit {
  x: number
  y: number
  element: Element | null | undefined
}

/** The hit test that each document has had since its last frame. */
const hitsThisFrame = new WeakMap<Document, Hit>()

/** The innermost element at a point of the viewport, through open shadow roots. */
export function innermostAt(root: Document, x: number, y: number): Element | null {
  let element = native(root).elementFromPoint(x, y)
  while (element) {
    const inner = native(element).shadowRoot?.elementFromPoint(x, y)
    if (!inner || inner === element) break
    element = inner
  }
  return element
}

/**
 * As `innermostAt`, for any caller in any frame. On a large page one hit
 * test takes longer than all of our painting, so a window gets one a frame: for any other point, and
 * where there is no layout, as in jsdom, the answer is `undefined`.
 */
export function elementAt({ view, wrapper }: Scope, x: number, y: number): Element | null | undefined {
  const { document } = view
  const earlier = hitsThisFrame.get(document)
  if (earlier) return earlier.x === x && earlier.y === y ? earlier.element : undefined

  const root = wrapper?.isConnected ? (native(wrapper).getRootNode() as Document) : document
  if (!native(root).elementFromPoint) return
  const element = innermostAt(root, x, y)
  hitsThisFrame.set(document, { x, y, element })
  const renew: FrameWork = { read() {}, write: () => void hitsThisFrame.delete(document) }
  loopOf(view).request(renew)
  return element
}
