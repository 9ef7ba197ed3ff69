// The top edges of a page's elements, as what falls meets them.
import { isEmpty, overlaps } from '../basics/box'
import { clientBox } from '../page/geometry/client-box'
import { transformBox } from '../page/geometry/matrix'
import type { Particle } from '../particles/particle'
import type { BehaviorContext } from '../simulation/behavior'
import type { PageBox } from '../simulation/page-work'

export const USUAL_LEDGES = 'img, button, [data-bubbles-settle]'
/** Pixels of sky that an edge needs between itself and a match above it, for the smallest thing to lie there. */
const LEAST_SKY = 6
/** A larger one needs this many times the height of its centre. */
const SKY_PER_REACH = 3

/** The height of a box's top edge at `x`, down round its corners. */
export function surfaceAt({ left, top, right, radius }: PageBox, x: number): number {
  const into = Math.max(radius - Math.min(x - left, right - x), 0)
  return top + radius - Math.sqrt(Math.max(radius * radius - into * into, 0))
}

/**
 * The boxes that `box` is inside, or less than `sky` pixels under. Of two with one top edge, the larger shelters the
 * other. What is in a dialog has no roof in the page behind that.
 */
export function roofsOver(box: PageBox, boxes: readonly PageBox[], sky: number): PageBox[] {
  return boxes.filter(({ id, left, top, right, bottom, topLayer }) => {
    const isLarger = (right - left + bottom - (box.right - box.left + box.bottom) || box.id - id) > 0
    return (
      topLayer === box.topLayer &&
      top < box.top + (isLarger ? 2 : -2) &&
      bottom > box.top - sky &&
      left < box.right &&
      right > box.left
    )
  })
}

/** The box whose top edge a particle has fallen through in the last `dt` seconds. It touches `reach` pixels below its centre. */
export function boxHit(
  { x, y, vy }: Particle,
  reach: number,
  dt: number,
  boxes: readonly PageBox[],
): PageBox | undefined {
  const fall = vy * dt
  for (const box of boxes) {
    if (y + reach < box.top || y + reach - fall > box.top + box.radius) continue
    // The steep part of a corner holds nothing.
    if (Math.min(x - box.left, box.right - x) < 0.3 * box.radius) continue
    const depth = y + reach - surfaceAt(box, x)
    if (depth < 0 || depth >= fall) continue
    const roofs = roofsOver(box, boxes, Math.max(LEAST_SKY, SKY_PER_REACH * reach))
    if (roofs.every(({ left, right }) => x < left || x > right)) return box
  }
}

/** Calls `onGone` with the last box of a match that has left the page or been hidden, but not for one that is scrolled away. */
export function watchGone(
  { boxes, join }: BehaviorContext,
  selector: string,
  onGone: (box: PageBox) => void,
): void {
  let last = boxes(selector)
  join({
    read(_, { area, toWrapper, zoom }) {
      const now = boxes(selector)
      const ids = new Set(now.map(({ id }) => id))
      for (const box of last) {
        const place = !ids.has(box.id) && transformBox(toWrapper, clientBox(box.element, zoom))
        if (place && (isEmpty(place) || overlaps(place, area))) onGone(box)
      }
      last = now
    },
  })
}
