import { isDark } from '../basics/is-dark'
import { SPOT_FIELDS, type Batch, type DisplayItems } from './paint-types'
import type { CanvasOrigin } from './surface'

/** Pixels. A light disc that is wider works as a lens, in which the page's picture should be left as the blend has made it. */
const WIDEST_SOLID_DISC = 12

/** Erases the inside of a batch's lenses, and leaves their edges. */
export function hollowDiscs(
  context: CanvasRenderingContext2D,
  { particles, paints, figures, spots }: DisplayItems,
  { start, end }: Batch,
  { left, top, ratio }: CanvasOrigin,
): void {
  context.save()
  context.globalCompositeOperation = 'destination-out'
  for (let at = start; at < end; at++) {
    const { x, y, link } = particles[at]
    const diameter = spots[at * SPOT_FIELDS + 2]
    if (figures[at] || link || diameter <= WIDEST_SOLID_DISC || isDark(paints[at].fill)) continue
    context.beginPath()
    context.arc(x * ratio - left, y * ratio - top, (diameter / 2 - 1) * ratio, 0, 2 * Math.PI)
    context.fill()
  }
  context.restore()
}
