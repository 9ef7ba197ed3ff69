import { native } from '../../basics/native'
import { isElement } from '../dom'
import { viewOf, type View } from '../scope'

/** The fields of a mouse, pointer, touch or keyboard event that matter here. React's own events have them too. */
export interface TargetEvent {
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

/** A point of a window's viewport, and the element whose theme applies there. */
export interface Spot {
  view: View
  x: number
  y: number
  element: Element
}

function pageElement(view: View): Element {
  const { body, documentElement } = native(view.document)
  return body ?? documentElement
}

export function spotAt(x: number, y: number, view: View = window): Spot {
  return { view, x, y, element: pageElement(view) }
}

/** An element's centre. That of the page is the middle of the window. */
export function spotOfElement(element: Element): Spot {
  const view = viewOf(element)
  if (element === native(view.document).documentElement)
    return spotAt(view.innerWidth / 2, view.innerHeight / 2, view)
  const { left, top, width, height } = native(element).getBoundingClientRect()
  return {
    view,
    x: left + width / 2,
    y: top + height / 2,
    element: native(element).isConnected ? element : pageElement(view),
  }
}

/** An event's point, or for one that has none, such as a click made with the keyboard, the centre of its element. */
export function spotOfEvent(given: TargetEvent): Spot | undefined {
  const event = (given.nativeEvent ?? given) as TargetEvent
  // Once the event is over, its path is empty.
  const element = [event.composedPath?.()[0], event.target, given.currentTarget].find(isElement)
  const { clientX: x, clientY: y } = event.changedTouches?.[0] ?? event
  // A key's click counts no presses. A script's has none either, but may carry a point.
  const isByKey = event.type === 'click' && !event.detail && !event.pointerType && !x && !y
  if (x === undefined || y === undefined || isByKey) return element && spotOfElement(element)
  return element ? { ...spotOfElement(element), x, y } : spotAt(x, y)
}
