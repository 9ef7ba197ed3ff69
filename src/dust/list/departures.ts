import { native } from '../../basics/native'
import type { Point } from '../../basics/point'
import { ratioFor } from '../flight/show'
import { impose } from '../hiding/impose'
import { takeLook, type Look } from '../look/look'
import { scaleOf } from '../place/rect'
import { createGhost } from './ghost'
import { placeOf } from './places'
import { lastAnimationsIn } from './script-animations'
import { measure, type Layout, type Slot } from './slots'

/** Pixels by which a ghost's size may differ from its child's, and still count as styled the same. */
const TOLERANCE = 2

/** The attributes that each child had before these changes. */
export function oldAttributes(records: MutationRecord[]): Map<Node, Map<string, string | null>> {
  const found = new Map<Node, Map<string, string | null>>()
  for (const { target, attributeName, oldValue } of [...records].reverse()) {
    if (attributeName)
      found.set(target, (found.get(target) ?? new Map<string, string | null>()).set(attributeName, oldValue))
  }
  return found
}

/** The children that have left a list, and where in the viewport each was last seen. */
export interface Departure {
  child: Element
  seenAt: Point
  attributes?: Map<string, string | null>
}

/**
 * Takes the looks of children that have left, from ghosts that stand in their old places for as long as this runs.
 * `came` are kept out of the layout meanwhile.
 */
export function takeDeparted(
  container: Element,
  before: Layout,
  departures: Departure[],
  came: Element[],
): Map<Element, Look> {
  const own = native(container)
  const looks = new Map<Element, Look>()
  if (!departures.length) return looks
  const order = [...before.slots.keys()]
  const isPresent = (child: Element): boolean => native(child).parentNode === container
  const lifts = came.map((child) => impose(child, { position: 'absolute', visibility: 'hidden' }))
  const ghosts = departures.map(({ child, attributes }) => {
    const ghost = createGhost(child, lastAnimationsIn(container), attributes)
    own.insertBefore(ghost.element, order.slice(order.indexOf(child)).find(isPresent) ?? null)
    return ghost
  })
  try {
    const scale = scaleOf(container)
    departures.forEach(({ child, seenAt }, index) => {
      const { element, isFaithful, catchUp } = ghosts[index]
      const slot: Slot = before.slots.get(child)!
      const ghost = native(element)
      catchUp()
      const size = ghost.getBoundingClientRect()
      const [width, height] = [
        ghost.offsetWidth ?? size.width / scale,
        ghost.offsetHeight ?? size.height / scale,
      ]
      const isOtherSize = Math.abs(height - slot.height) + Math.abs(width - slot.width) > TOLERANCE * 2
      const isWash = !isFaithful() || isOtherSize
      if (isOtherSize && !ghost.matches('tr'))
        ghost.style.cssText += `;display:block;box-sizing:border-box;flex:none;width:${slot.width}px;height:${slot.height}px`
      if (isWash && !ghost.shadowRoot && !ghost.textContent?.trim()) ghost.style.backgroundColor = '#8b8f9859'
      // It is moved to where the child was seen, as what hid or covered it there must count.
      const { x, y } = placeOf(container).of(measure(container, [element]).slots.get(element) ?? slot)
      if (Math.abs(seenAt.x - x) + Math.abs(seenAt.y - y) > TOLERANCE)
        ghost.style.cssText += `;transition:none;position:relative;left:${(seenAt.x - x) / scale}px;top:${(seenAt.y - y) / scale}px`
      const look = takeLook(element, { ratio: ratioFor(element), isWash })
      if (look) looks.set(child, look)
    })
  } finally {
    for (const ghost of ghosts) ghost.remove()
    for (const lift of lifts) lift()
  }
  return looks
}
