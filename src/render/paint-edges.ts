import { isDark } from '../basics/is-dark'
import { SPOT_FIELDS, type Batch, type DisplayItems } from './paint-types'
import type { CanvasOrigin } from './surface'

/**
 * A follower that stands in for the system cursor must be seen on any background, so like that cursor it gets an edge of
 * the opposite tone. This paints the edges of its circles and links, and sets a shadow for its figures.
 */
export function paintEdges(
  context: CanvasRenderingContext2D,
  { particles, paints, figures, spots }: DisplayItems,
  { start, end }: Batch,
  { left, top, ratio }: CanvasOrigin,
): void {
  let shadow: string | undefined
  context.lineCap = 'round'
  for (let at = start; at < end; at++) {
    const { x, y, link, lifespan } = particles[at]
    if (lifespan < Infinity) continue
    const tone = isDark(paints[at].fill) ? '255,255,255' : '0,0,0'
    if (figures[at]) {
      shadow = `rgb(${tone})`
      continue
    }
    const diameter = spots[at * SPOT_FIELDS + 2] * ratio
    context.strokeStyle = `rgba(${tone},${spots[at * SPOT_FIELDS + 3]})`
    context.lineWidth = link ? diameter + 2 * ratio : ratio
    context.beginPath()
    if (link) {
      context.moveTo(x * ratio - left, y * ratio - top)
      context.lineTo(link.x * ratio - left, link.y * ratio - top)
    } else context.arc(x * ratio - left, y * ratio - top, (diameter + ratio) / 2, 0, 2 * Math.PI)
    context.stroke()
  }
  if (shadow) Object.assign(context, { shadowColor: shadow, shadowBlur: 1.5 * ratio })
}
