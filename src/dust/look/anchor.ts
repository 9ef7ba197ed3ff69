import type { Point } from '../../basics/point'
import { intersect, isEmpty, type Box } from '../../basics/box'
import { native } from '../../basics/native'
import { subtract } from '../place/boxes'
import { cancelOut } from '../place/cancel-out'
import { carriersOf, clipOf, windowBoxOf } from '../place/containing'
import { findPinnedCovers } from '../place/covers'
import { rectOf } from '../place/rect'

/** Follows the place of a look, as the page scrolls and its element moves or goes. */
export interface Anchor {
  /** CSS pixels that it has moved in the window since it was taken. */
  readonly moved: Point
  /** Where in the window it can be seen, once it has moved. */
  readonly seen: Box[] | undefined
  /** Reads the page. With no element to follow, or one that has no box, the look moves only as the visitor scrolls. */
  read(follows?: Element): void
}

type Scroll = [left: number, top: number, width: number, height: number]

function scrollOf(carrier: Element): Scroll {
  const own = native(carrier)
  const scroller = own.matches('html') ? (native(own.ownerDocument).scrollingElement ?? own) : own
  return [scroller.scrollLeft, scroller.scrollTop, scroller.scrollWidth, scroller.scrollHeight]
}

export function createAnchor(element: Element, box: Box): Anchor {
  const start = rectOf(element)
  const carriers = carriersOf(element)
  const window = windowBoxOf(element)
  const moved = { x: 0, y: 0 }
  let scrolls = carriers.map(scrollOf)
  let seen: Box[] | undefined

  function followScrolls(): void {
    const earlier = scrolls
    scrolls = carriers.map(scrollOf)
    scrolls.forEach(([left, top, width, height], index) => {
      const [oldLeft, oldTop, oldWidth, oldHeight] = earlier[index]
      // The share of a scroll that a change in the content's length has forced is not the visitor's.
      moved.x -= cancelOut(left - oldLeft, width - oldWidth)
      moved.y -= cancelOut(top - oldTop, height - oldHeight)
    })
  }

  return {
    moved,
    get seen() {
      return seen
    },
    read(follows) {
      const { x, y } = moved
      followScrolls()
      const rect = follows && rectOf(follows)
      if (rect && !isEmpty(rect)) {
        // By their centres, which a scale does not move.
        moved.x = rect.x - start.x + (rect.width - start.width) / 2
        moved.y = rect.y - start.y + (rect.height - start.height) / 2
      }
      if (Math.abs(moved.x - x) + Math.abs(moved.y - y) < 0.5) return
      const clip = clipOf(carriers, window)
      const now = {
        left: box.left + moved.x,
        top: box.top + moved.y,
        right: box.right + moved.x,
        bottom: box.bottom + moved.y,
      }
      const floor = carriers.find((carrier) => native(carrier).getClientRects().length)
      const inView = intersect(now, clip)
      seen = subtract([clip], floor && !isEmpty(inView) ? findPinnedCovers(floor, inView, element) : [])
    },
  }
}
