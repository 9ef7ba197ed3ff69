import type { Box } from '../../basics/box'
import { native } from '../../basics/native'
import type { Scope } from '../../basics/scope'
import { lineageOf } from '../dom'
import type { LayoutReads } from '../frame-loop'
import { elementAt } from '../hit-test'
import { ancestryOf } from './ancestry'
import { clientBox } from './client-box'

/** Pixels. */
const TALLEST_HEADER = 200
/** Milliseconds between two looks for a header, since each takes a hit test. */
const SEARCH_INTERVAL = 250

/** The header that was last found in each document. All effects in the document share it. */
const lastHeaders = new WeakMap<Document, { header: Element | undefined; time: number }>()

function isHeader(element: Element, reads: LayoutReads): boolean {
  const { position, backgroundColor } = ancestryOf(element, reads).style
  return (position === 'sticky' || position === 'fixed') && backgroundColor !== 'rgba(0, 0, 0, 0)'
}

/**
 * A sticky header with no z-index of its own covers a wrapper, but would not cover its overlay. The result
 * takes the part of the wrapper that shows, in the viewport, and gives how far down such a header hides it.
 */
export function createHeaderCheck(
  scope: Scope,
): (shown: Box, ceiling: number, level: number, reads: LayoutReads) => number {
  const { view, wrapper } = scope
  /** Where the wrapper was at the last look. */
  let searchedAt = NaN

  const search = ({ left, right, bottom }: Box, ceiling: number, reads: LayoutReads): void => {
    const place = view.scrollY + left + bottom
    const last = lastHeaders.get(view.document)
    if (place === searchedAt || performance.now() - (last?.time ?? -Infinity) < SEARCH_INTERVAL) return
    const hit = elementAt(scope, (left + right) / 2, ceiling + 1)
    if (hit === undefined) return
    searchedAt = place
    const header = lineageOf(hit).find((element) => isHeader(element, reads)) ?? last?.header
    lastHeaders.set(view.document, { header, time: performance.now() })
  }

  return (shown, ceiling, level, reads) => {
    // No header of the page covers a dialog.
    if (shown.top >= ceiling + TALLEST_HEADER || ancestryOf(wrapper!, reads).topLayer) return shown.top
    search(shown, ceiling, reads)
    const header = lastHeaders.get(view.document)?.header
    if (!header || !native(header).isConnected || !isHeader(header, reads)) return shown.top
    const { style, zoom } = ancestryOf(header, reads)
    const isApart = !lineageOf(wrapper).includes(header) && !lineageOf(header).includes(wrapper!)
    if (Number(style.zIndex) > level || !isApart) return shown.top
    const box = clientBox(header, zoom)
    const covered = Math.min(box.right, shown.right) - Math.max(box.left, shown.left)
    const spans = covered > (shown.right - shown.left) * 0.9 && box.top <= shown.top + 1
    // Anything taller is a backdrop, and more likely to lie behind the wrapper.
    return spans && box.bottom - box.top <= TALLEST_HEADER ? Math.max(box.bottom, shown.top) : shown.top
  }
}
