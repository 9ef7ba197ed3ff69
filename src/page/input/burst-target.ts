import { isText } from '../../basics/checks'
import { quote, warnOnce } from '../../basics/messages'
import { native } from '../../basics/native'
import type { Point } from '../../basics/point'
import { viewOf, type View } from '../../basics/scope'
import { canShow } from '../can-show'
import { bodyOf, isElement } from '../dom'

/** The fields of a mouse, pointer, touch or keyboard event that matter here. React's own events have them too. */
interface TargetEvent {
  type: string
  target: unknown
  currentTarget?: unknown
  clientX?: number
  clientY?: number
  detail?: number
  pointerType?: string
  changedTouches?: ArrayLike<{ clientX: number; clientY: number }>
  composedPath?(): unknown[]
  nativeEvent?: unknown
}

/** An element or its selector, an event, or a point of the viewport. An empty ref stands for the window's centre. */
export type BurstTarget = Element | string | Pick<TargetEvent, 'type' | 'target'> | Point | null | undefined

/** A point of a window's viewport. */
export interface Spot extends Point {
  view: View
  /** The element whose theme applies there. */
  element: Element
  /** The element that was aimed at, if it is on the page. */
  target?: Element
}

function spotAt(x: number, y: number, view: View = window): Spot {
  return { view, x, y, element: bodyOf(view.document) }
}

function centreOf(view: View): Spot {
  return spotAt(view.innerWidth / 2, view.innerHeight / 2, view)
}

/** An app that has taken a button away has done nothing wrong, and must not be stopped. */
function lostSpot(view: View): Spot {
  warnOnce("the target of a burst is not on the page, so it comes from the window's centre")
  return centreOf(view)
}

/** An element's centre, or a point in it. The page's centre is the middle of the window. */
function spotOfElement(element: Element, point?: Point): Spot {
  const view = viewOf(element)
  const { body, documentElement } = native(view.document)
  if (element === documentElement || element === body) return { ...centreOf(view), ...point }
  const { left, top, width, height } = native(element).getBoundingClientRect()
  const isShown =
    native(element).isConnected && (!canShow(view) || native(element).getClientRects().length > 0)
  if (!isShown) return point ? spotAt(point.x, point.y, view) : lostSpot(view)
  return { view, x: left + width / 2, y: top + height / 2, element, target: element, ...point }
}

/** An event's point, or for one that has none, such as a click made with the keyboard, the centre of its element. */
function spotOfEvent(given: TargetEvent): Spot | undefined {
  const event = (given.nativeEvent ?? given) as TargetEvent
  // Once the event is over, its path is empty, and so is the target of one from a shadow root.
  const element = [event.composedPath?.()[0], event.target, given.currentTarget].find(isElement)
  const { clientX: x, clientY: y } = event.changedTouches?.[0] ?? event
  // A key's click counts no presses. A script's has none either, but may carry a point.
  const isByKey = event.type === 'click' && !event.detail && !event.pointerType && !x && !y
  const point = x === undefined || y === undefined || isByKey ? undefined : { x, y }
  if (element) return spotOfElement(element, point)
  return point ? spotAt(x!, y!) : event.composedPath && lostSpot(window)
}

function findSpot(target: BurstTarget): Spot | undefined {
  if (target === null || target === undefined) return lostSpot(window)
  const element = isText(target) ? native(document).querySelector(target) : target
  if (isElement(element)) return spotOfElement(element)
  const { x, y, type } = target as Point & TargetEvent
  return type ? spotOfEvent(target as TargetEvent) : spotAt(x, y)
}

/** Throws for what is no target. */
export function spotOf(target: BurstTarget): Spot {
  const spot = findSpot(target)
  if (spot && Number.isFinite(spot.x) && Number.isFinite(spot.y)) return spot
  throw new TypeError(
    `bubble-effect: the target of a burst must be an element, a selector that matches one, an event or { x, y }; got ${quote(target)}`,
  )
}
