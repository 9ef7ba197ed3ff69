import { native } from '../basics/native'

export const OVERLAY_TAG = 'bubble-effect-overlay'
/** They keep their events to themselves, so entering one is leaving the page. */
export const FRAMES = 'iframe,frame,object,embed'

export function isElement(target: unknown): target is Element {
  return !!target && native(target as Node).nodeType === 1
}

export function isShadowRoot(target: unknown): target is ShadowRoot {
  return !!target && native(target as Node).nodeType === 11 && 'host' in (target as Node)
}

/** The parent as rendered: through slots, and out of shadow roots. */
export function renderedParent(element: Element): Element | undefined {
  const { assignedSlot, parentElement, parentNode } = native(element)
  return assignedSlot ?? parentElement ?? (isShadowRoot(parentNode) ? parentNode.host : undefined)
}

/** An element and its rendered ancestors, the innermost first. */
export function lineageOf(element: Element | null | undefined): Element[] {
  const lineage: Element[] = []
  for (let next = element; next; next = renderedParent(next)) lineage.push(next)
  return lineage
}

export function matches(target: unknown, selector: string): boolean {
  return isElement(target) && native(target).matches(selector)
}

/** Up to `most` of the elements inside a node, in document order. It costs no more on a huge page. */
export function descendantsOf(parent: Element | ShadowRoot, most: number): HTMLElement[] {
  const walker = native(native(parent).ownerDocument).createTreeWalker(parent, NodeFilter.SHOW_ELEMENT)
  const found: HTMLElement[] = []
  while (found.length < most && walker.nextNode()) found.push(walker.currentNode as HTMLElement)
  return found
}

/** The body, or while there is none the root element. */
export function bodyOf(document: Document): HTMLElement {
  return native(document).body ?? native(document).documentElement
}
