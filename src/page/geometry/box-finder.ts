import { isEmpty, overlaps, type Box } from '../../basics/box'
import { native } from '../../basics/native'
import type { Scope } from '../../basics/scope'
import type { Space } from '../../basics/space'
import { createMutationObserver, outsideZone } from '../../basics/zone'
import type { PageBox, PageWork } from '../../simulation/page-work'
import { canShow } from '../can-show'
import { lineageOf, matches as isMatch } from '../dom'
import { clientBox, cornerRadius } from './client-box'
import { transformBox } from './matrix'

/** Frames between two searches of a page that keeps changing, and between two looks at an element's style. */
const PAUSE_FRAMES = 15
/** They come into view unannounced by a frame or two, so they count as near before. */
const NEAR = '200px'

const ids = new WeakMap<Element, number>()
let lastId = 0

/** What is read of an element only now and then. */
type BoxLook = Pick<PageBox, 'radius' | 'topLayer'>

/** The matches of one selector. The browser tells which are near, so only those are measured. */
interface Matches {
  boxes: PageBox[]
  /** Gives whether it needs another frame. */
  measure({ area, toWrapper, zoom }: Space): boolean
  close(): void
}

function createMatches(selector: string, { view, wrapper }: Scope, wake: () => void): Matches {
  const root = wrapper ?? native(view.document).documentElement
  /** It stops at the first change, so that a page that changes all the time pays for one record. */
  const changes = createMutationObserver(() => {
    changes.disconnect()
    isStale = true
    wake()
  })
  const nearness = outsideZone(() => new view.IntersectionObserver(onNearness, { rootMargin: NEAR }))
  let all = new Set<Element>()
  /** Each with its look once that is known, or `null` while it is not to be seen. */
  const near = new Map<Element, BoxLook | null | undefined>()
  let isStale = true
  let frames = 0

  function onNearness(entries: IntersectionObserverEntry[]): void {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting && all.has(target)) near.set(target, undefined)
      else near.delete(target)
    }
    wake()
  }

  function search(): void {
    const found = new Set(native(root).querySelectorAll(selector))
    for (const element of found) if (!all.delete(element)) nearness.observe(element)
    for (const gone of all) {
      nearness.unobserve(gone)
      near.delete(gone)
    }
    all = found
    isStale = false
    changes.observe(root, { childList: true, attributes: true, subtree: true })
  }

  return {
    boxes: [],

    measure({ area, toWrapper, zoom }) {
      const isDue = frames++ % PAUSE_FRAMES === 0
      if (isStale && isDue) search()
      this.boxes = []
      for (const [element, known] of near) {
        const box = transformBox(toWrapper, clientBox(element, zoom))
        if (isEmpty(box) || !overlaps(box, area)) continue
        const look = isDue || known === undefined ? lookOf(element, box) : known
        near.set(element, look)
        if (!look) continue
        if (!ids.has(element)) ids.set(element, ++lastId)
        const widest = Math.min(box.right - box.left, box.bottom - box.top) / 2
        this.boxes.push({
          id: ids.get(element)!,
          ...box,
          ...look,
          radius: Math.min(look.radius, widest),
          element,
        })
      }
      return isStale
    },

    close() {
      changes.disconnect()
      nearness.disconnect()
    },
  }
}

function lookOf(element: Element, { left, right }: Box): BoxLook | null {
  const { visibility, opacity } = getComputedStyle(element)
  if (visibility !== 'visible' || opacity === '0') return null
  // A transform scales the corners too.
  const width = native(element as HTMLElement).offsetWidth || right - left
  const ownRadius = cornerRadius(element, { left: 0, top: 0, right: width, bottom: 0 })
  return {
    radius: (ownRadius * (right - left)) / width,
    topLayer: lineageOf(element).find((each) => isMatch(each, ':modal,:popover-open')),
  }
}

/** The `boxes` of one behaviour. Until it is called, it does nothing at all. */
export function createBoxFinder(
  join: (work: PageWork) => void,
  wake: () => void,
): (selector: string) => readonly PageBox[] {
  const bySelector = new Map<string, Matches | undefined>()
  return (selector) => {
    if (!bySelector.has(selector)) {
      bySelector.set(selector, undefined)
      join({
        read(scope, space) {
          if (!canShow(scope.view)) return
          const matches = bySelector.get(selector) ?? createMatches(selector, scope, wake)
          bySelector.set(selector, matches)
          if (matches.measure(space)) wake()
        },
        rest: (cause) => cause === 'ended' && bySelector.get(selector)?.close(),
      })
    }
    return bySelector.get(selector)?.boxes ?? []
  }
}
