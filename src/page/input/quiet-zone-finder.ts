import { overlaps, type Box } from '../../basics/box'
import { native } from '../../basics/native'
import type { Scope } from '../../basics/scope'
import type { Space } from '../../basics/space'
import { createMutationObserver } from '../../basics/zone'
import { canShow } from '../can-show'
import { descendantsOf, FRAMES, isShadowRoot, OVERLAY_TAG } from '../dom'
import { rectsToClient } from '../geometry/client-box'
import { multiply, transformBox } from '../geometry/matrix'

/** Elements that are searched for shadow roots. Beyond them, a root is known once a pointer has been in it. */
const MOST_SEARCHED = 3000
/** Pixels around the viewport in which a zone counts as near, so that a scroll seldom finds one unknown. */
const NEAR = 600
/** After a search that took a millisecond, this many pass before the next. It bounds our share of a busy page. */
const REST_PER_MILLISECOND = 25
/** Milliseconds. A search as quick as this may be repeated at once. */
const QUICK_SEARCH = 2

type Root = Element | ShadowRoot

/**
 * The rectangles of the quiet zones in view, without a hit test. The page is searched for them only
 * after it has changed or scrolled; in between, the few that are near are measured.
 */
export interface QuietZoneFinder {
  /** Learns of the shadow roots on an event's path. */
  noteRoots(path: readonly EventTarget[]): void
  /** The zones that `selector` picks, in the wrapper's pixels. */
  read(wanted: string, { area, toWrapper, zoom }: Space): Box[]
}

export function createQuietZoneFinder(scope: Scope): QuietZoneFinder {
  /** Stops at the first change, so that a page that changes all the time pays for one record. */
  const changes = createMutationObserver(() => markChanged())
  const shadowRoots = new Set<ShadowRoot>()
  let selector = ''
  /** Every zone, or nothing when that is out of date. */
  let all: Element[] | undefined
  let near: Element[] = []
  let hasScrolled = false
  let nextSearch = 0
  let isListening = false

  function markChanged(): void {
    changes.disconnect()
    all = undefined
  }

  function search(): void {
    const { view, listen } = scope
    if (!isListening) listen(view, 'scroll resize', () => (hasScrolled = true))
    isListening = true
    // Layout that the page has left undone is not the search's cost.
    const { innerWidth, innerHeight } = view
    native(view.document).documentElement.getBoundingClientRect()

    const began = performance.now()
    const around = { left: -NEAR, top: -NEAR, right: innerWidth + NEAR, bottom: innerHeight + NEAR }
    all ??= findAll()
    near = all.filter((element) => {
      const rect = native(element).getBoundingClientRect()
      return overlaps(rect, around) && rect.width > 0 && getComputedStyle(element).visibility === 'visible'
    })
    hasScrolled = false
    const took = performance.now() - began
    nextSearch = took < QUICK_SEARCH ? 0 : began + took * REST_PER_MILLISECOND
  }

  function findAll(): Element[] {
    const top = scope.wrapper ?? native(scope.view.document).documentElement
    const roots = new Set<Root>([top])
    for (const root of shadowRoots) {
      if (root.isConnected) roots.add(root)
      else shadowRoots.delete(root)
    }
    const found: Element[] = []
    let budget = MOST_SEARCHED
    // A set takes in what is added to it during the loop.
    for (const root of roots) {
      const elements = descendantsOf(root, budget)
      budget -= elements.length
      for (const element of root === top ? [top, ...elements] : elements) {
        const { shadowRoot, localName } = native(element)
        if (shadowRoot && localName !== OVERLAY_TAG) roots.add(shadowRoot)
      }
      for (const zone of native(root).querySelectorAll(`${FRAMES},${selector}`)) found.push(zone)
      changes.observe(root, { childList: true, attributes: true, subtree: true })
    }
    return found
  }

  scope.onClose(() => changes.disconnect())
  return {
    noteRoots(path) {
      for (const target of path) {
        if (target === scope.wrapper) return
        if (!isShadowRoot(target) || shadowRoots.has(target)) continue
        shadowRoots.add(target)
        markChanged()
      }
    },

    read(wanted, { area, toWrapper, zoom }) {
      if (!wanted || !canShow(scope.view)) return []
      if (wanted !== selector) {
        selector = wanted
        nextSearch = 0
        markChanged()
      }
      if ((!all || hasScrolled) && performance.now() >= nextSearch) search()

      const boxes: Box[] = []
      for (const element of near) {
        const toOwn = multiply(toWrapper, rectsToClient(element, zoom))
        // An inline zone has a rect for each of its lines.
        for (const rect of native(element).getClientRects()) {
          const box = transformBox(toOwn, rect)
          if (overlaps(box, area)) boxes.push(box)
        }
      }
      return boxes
    },
  }
}
