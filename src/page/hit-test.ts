import { renderedParent, type Scope } from './scope'

/** The innermost element at a point of the viewport, through open shadow roots; `undefined` where there is no layout, as in jsdom. */
export function elementAt({ view, wrapper }: Scope, x: number, y: number): Element | null | undefined {
  let element = ((wrapper?.getRootNode() ?? view.document) as Document).elementFromPoint?.(x, y)
  for (let inner; (inner = element?.shadowRoot?.elementFromPoint(x, y)) && inner !== element;) element = inner
  return element
}

/** Whether `target` is in the wrapper, or in the page if there is none, and in no quiet zone that `ignore` selects there. */
export function isOpen({ wrapper }: Scope, target: unknown, ignore?: string): boolean {
  let element = target as Element | undefined
  // A frame keeps its events to itself, so entering one is leaving the page.
  if (!element || element.localName === 'iframe') return false
  for (; element && element !== wrapper; element = renderedParent(element)) {
    if (ignore && element.matches?.(ignore)) return false
  }
  return element === wrapper
}
