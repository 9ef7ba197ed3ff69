import { native } from '../../basics/native'

/** The parent as rendered: through slots, and out of shadow roots. */
export function renderedParent(element: Element): Element | undefined {
  const { assignedSlot, parentElement, parentNode } = native(element)
  return assignedSlot ?? parentElement ?? (parentNode ? native(parentNode as ShadowRoot).host : undefined)
}
