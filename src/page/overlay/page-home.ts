import { native } from '../../basics/native'
import { OVERLAY_TAG } from '../dom'
import type { Scope, View } from '../scope'
import { appendOverlay, removeOverlay, type OverlayNodes } from './nodes'

/** Where on the page an overlay goes. */
export interface PageHome {
  parent: HTMLElement
  /** Tells, once the overlay is there, whether the page is as it was. If not, the root element takes it. */
  isHarmless(): boolean
}

/** What a rule with `:last-child` could change. A transition hides a change at first, but shows as an animation. */
function describe(element: Element | null | undefined): string {
  if (!element || [OVERLAY_TAG, 'script'].includes(native(element).localName)) return ''
  const style = getComputedStyle(element)
  return `${[...style].map((name) => style.getPropertyValue(name))}${native(element).getAnimations().length}`
}

/** Whether the body would carry a fixed child along, or confine its z-index. */
function isTrap(body: Element): boolean {
  const { transform, filter, contain, willChange, isolation, zIndex } = getComputedStyle(body)
  return [transform, filter, contain, willChange, isolation, zIndex].some(
    (value) => value !== 'none' && value !== 'auto',
  )
}

/**
 * The end of the body is the one place where React 18 passes over a stranger when it hydrates a whole document.
 * Where the body would mind, or would hold the overlay back, the root element takes it. This only reads.
 */
export function planHome(view: View, inTopLayer: boolean): PageHome {
  const { body, documentElement } = native(view.document)
  const canHold = body?.getClientRects().length && !body.isContentEditable && (inTopLayer || !isTrap(body))
  const last = canHold ? body.lastElementChild : null
  const before = describe(last)
  return { parent: canHold ? body : documentElement, isHarmless: () => describe(last) === before }
}

/** Tells of each change to the children of these nodes, until the scope closes. */
export function watchChildren({ onClose }: Scope, parents: Node[], onChange: () => void): void {
  const observer = new MutationObserver(onChange)
  for (const parent of parents) observer.observe(parent, { childList: true })
  onClose(() => observer.disconnect())
}

/** While the page is being parsed, what comes after the overlay would leave it amid the markup. So it steps out, to be put back. */
export function stayLast(nodes: OverlayNodes, scope: Scope): void {
  if (native(scope.view.document).readyState !== 'loading') return
  const parent = nodes.host.parentNode!
  watchChildren(
    scope,
    [parent],
    () => (parent.lastChild as Element).localName === OVERLAY_TAG || removeOverlay(nodes),
  )
}

/** Plans a home and moves in, for a caller that has no passes to keep to. */
export function appendToPage(nodes: OverlayNodes, inTopLayer: boolean): void {
  const { parent, isHarmless } = planHome(nodes.view, inTopLayer)
  appendOverlay(nodes, parent)
  if (!isHarmless()) appendOverlay(nodes, native(nodes.view.document).documentElement)
}

/** The CSS `zoom` of the children of the body or the root element. */
export function zoomIn(element: Element | null): number {
  return element ? (Number(getComputedStyle(element).zoom) || 1) * zoomIn(element.parentElement) : 1
}

/** The CSS `zoom` that an overlay on the page inherits. With the inverse as its own, its pixels are the viewport's. */
export function inheritedZoom({ host }: OverlayNodes): number {
  return zoomIn(host.parentElement)
}
