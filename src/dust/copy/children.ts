import { native } from '../../basics/native'
import { isElement, OVERLAY_TAG } from '../../page/dom'

export function isText(node: Node): node is Text {
  return native(node).nodeType === Node.TEXT_NODE
}

function hasBoxes(text: Text): boolean {
  const range = new Range()
  range.selectNode(text)
  return range.getClientRects().length > 0
}

/** The children as rendered: those of a shadow root, or the nodes that a slot shows. */
export function renderedChildren(element: Element, style: CSSStyleDeclaration): Node[] {
  const own = native(element)
  if (style.contentVisibility === 'hidden') return []
  if (own.matches('details:not([open])'))
    return [...own.children].filter((child) => child.matches('summary')).slice(0, 1)
  const slotted = own.localName === 'slot' ? (element as HTMLSlotElement).assignedNodes() : []
  // A shadow root that is closed to us may leave any of them out.
  const mayBeClosed = own.localName.includes('-') && !own.shadowRoot
  return (slotted.length ? slotted : [...(own.shadowRoot ?? own).childNodes]).filter((child) =>
    isElement(child)
      ? native(child).localName !== OVERLAY_TAG
      : isText(child) && (!mayBeClosed || hasBoxes(child)),
  )
}

/** Whether an element takes part in the layout. */
export function isRendered(element: Element, { display }: CSSStyleDeclaration): boolean {
  const own = native(element)
  return display === 'contents' || own.getClientRects().length > 0 || /^w?br$|^col/.test(own.localName)
}
