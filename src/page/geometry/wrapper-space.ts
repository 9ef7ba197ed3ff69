import { intersect, isEmpty, NOWHERE, type Box } from '../../basics/box'
import type { Scope } from '../../basics/scope'
import type { Matrix, Space } from '../../basics/space'
import type { LayoutReads } from '../frame-loop'
import { ancestryOf, paddingBox, type Ancestry } from './ancestry'
import { createHeaderCheck } from './headers'
import { invert, transformBox } from './matrix'
import { boundedRatio, screenOf } from './space'

export interface WrapperSpace extends Space {
  /** The wrapper's padding box, in its own pixels. */
  box: Box
  /** The wrapper's `border-radius`. */
  radius: string
  ancestry: Ancestry
}

/** How much a transform enlarges. A very uneven one is not given its full resolution along the short axis. */
function magnification({ a, b, c, d }: Matrix): number {
  return Math.min(Math.max(Math.hypot(a, b), Math.hypot(c, d)), 2 * Math.sqrt(Math.abs(a * d - b * c)))
}

/** The result measures the scope's wrapper, and changes nothing on the page. `level` is the overlay's z-index. */
export function createWrapperMeasurer(scope: Scope): (reads: LayoutReads, level: number) => WrapperSpace {
  const wrapper = scope.wrapper!
  const headerBottom = createHeaderCheck(scope)

  return (reads, level) => {
    const screen = screenOf(scope.view)
    const ancestry = ancestryOf(wrapper, reads)
    const { style, zoom, clip } = ancestry
    const { box, toClient } = paddingBox(wrapper, ancestry)
    const toWrapper = invert(toClient)
    const room = intersect(screen.area, clip)
    const shown = intersect(room, transformBox(toClient, box))
    if (!isEmpty(shown)) shown.top = headerBottom(shown, room.top, level, reads)
    const visible = intersect(box, transformBox(toWrapper, shown))
    const area = !isEmpty(shown) && !isEmpty(visible) && style.visibility === 'visible' ? visible : NOWHERE
    const ratio = boundedRatio(screen.ratio * magnification(toClient), area)
    return { box, area, ratio, toClient, toWrapper, zoom, radius: style.borderRadius, ancestry }
  }
}
