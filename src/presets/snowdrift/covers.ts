// A cap is no part of its element, so the browser may paint it over a menu that lies above that. This finds such menus.
import { isEmpty, type Box } from '../../basics/box'
import { native } from '../../basics/native'
import { lineageOf } from '../../page/dom'
import type { LayoutReads } from '../../page/frame-loop'
import { ancestryOf } from '../../page/geometry/ancestry'
import { clientBox, cornerRadius } from '../../page/geometry/client-box'
import { innermostAt } from '../../page/hit-test'
import { alphaOf } from '../../page/theme/theme'

/** An element's top edge in the viewport, and the elements that were last found to cover it. */
export interface Edge {
  element: Element
  box: Box
  covers: Element[]
}

/** Pixels between two probes along an edge. They take turns to be just under it, and as high as the snow. */
const PROBE_GAP = 32
const UNDER = 2
const OVER = 9

const boxOf = (element: Element, reads: LayoutReads): Box =>
  clientBox(element, ancestryOf(element, reads).zoom)

/** Whether an element hides what is behind it. */
function isOpaque(element: Element, reads: LayoutReads): boolean {
  const { style, opacity } = ancestryOf(element, reads)
  const alpha = style.backgroundImage === 'none' ? alphaOf(style.backgroundColor) : 1
  return style.visibility === 'visible' && alpha * opacity > 0.5
}

/** The covers of an edge that still show, with their rectangles in the viewport. */
export function coverBoxes({ covers }: Edge, reads: LayoutReads): (Box & { radius: number })[] {
  return covers
    .filter((cover) => isOpaque(cover, reads))
    .map((cover) => {
      const box = boxOf(cover, reads)
      return { ...box, radius: cornerRadius(cover, box) }
    })
    .filter((box) => !isEmpty(box))
}

/** What floats at a point of the viewport, is opaque, and sticks out above an edge. */
function floaterAt({ element, box }: Edge, x: number, y: number, reads: LayoutReads): Element | undefined {
  const own = lineageOf(element)
  const apart = lineageOf(innermostAt(native(element).ownerDocument, x, y))
    .filter((each) => !own.includes(each))
    .reverse()
  const outermost = apart.findIndex((each) => /absolute|fixed/.test(getComputedStyle(each).position))
  if (outermost < 0) return
  // A menu's panel may be a plain child of what floats.
  return apart.slice(outermost).find((each) => isOpaque(each, reads) && boxOf(each, reads).top < box.top - 2)
}

/** What covers the snow at a place along an edge. Only a probe under the edge tells whether a floater is in front. */
function coverAt(edge: Edge, x: number, isOver: boolean, reads: LayoutReads): Element | undefined {
  const { element, box } = edge
  const y = isOver ? box.top - OVER : box.top + UNDER
  const floater = floaterAt(edge, x, y, reads)
  if (!floater) return
  if (isOver) return boxOf(floater, reads).bottom > box.top + UNDER ? coverAt(edge, x, false, reads) : floater
  // Beside a round corner, the probe has met what lies behind.
  const root = native(native(element).getRootNode() as Document)
  return root.elementsFromPoint(x, y).includes(element) ? floater : undefined
}

/** Finds the covers of each edge anew. It pauses after each probe, and is then given that frame's reads. */
export function* findCovers(edges: readonly Edge[], reads: LayoutReads): Generator<void, void, LayoutReads> {
  for (const edge of edges) {
    const found = new Set<Element>()
    const gaps = Math.ceil((edge.box.right - edge.box.left) / PROBE_GAP)
    for (let index = 0; index <= gaps; index++) {
      const { left, right } = edge.box
      const cover = coverAt(
        edge,
        left + 6 + ((right - left - 12) * index) / (gaps || 1),
        index % 2 > 0,
        reads,
      )
      if (cover) found.add(cover)
      reads = yield
    }
    edge.covers = [...found]
  }
}
