import { native } from '../../basics/native'
import { OVERLAY_TAG } from '../dom'
import type { View } from '../scope'
import { appendOverlay, removeOverlay, type OverlayNodes } from './nodes'

/** Where on the page an overlay goes. */
export interface PageHome {
  parent: HTMLElement
  /** Tells, once the overlay is there, whether the page is as it was. If not, the root element takes it. */
  isHarmless(): boolean
}

/** With any of these the body would carry a fixed child along, or confine its z-index. */
const TRAPS = 'transform translate rotate scale perspective filter clip-path mask-image contain will-change isolation z-index opacity position'

function isTrap(body: Element): boolean {
  const style = getComputedStyle(body)
  return TRAPS.split(' ').some((name) => !/^(|none|auto|1|static|relative)$/.test(style.getPropertyValue(name)))
}

/** What a rule with `:last-child` could change. A transition hides a change at first, but shows as an animation. */
function describe(element: Element): string {
  const style = getComputedStyle(element)
  return `${[...style].map((name) => style.getPropertyValue(name))}${native(element).getAnimations().length}`
}

/**
 * The end of the body is the one place where React 18 passes over a stranger when it hydrates a whole document.
 * Where the body would mind, or would hold the overlay back, the root element takes it. This only reads.
 */
export function planHome(view: View, inTopLayer: boolean): PageHome {
  const { body, documentElement } = native(view.document)
  const last = body?.lastElementChild
  const shown = last && ![OVERLAY_TAG, 'script'].includes(native(last).localName) ? last : undefined
  // An animation that hangs on `:last-child` would start again afterwards.
  const isAnimated = shown && getComputedStyle(shown).animationName !== 'none'
  if (!body || body.isContentEditable || isAnimated || (!inTopLayer && isTrap(body)))
    return { parent: documentElement, isHarmless: () => true }
  const before = shown && describe(shown)
  return { parent: body, isHarmless: () => !shown || describe(shown) === before }
}

/** While the page is being parsed, what comes after the overlay would leave it amid the markup. So it steps out, to be put back. */
export function stayLast(nodes: OverlayNodes): () => void {
  const observer = new MutationObserver((records) => {
    const added = records.flatMap(({ addedNodes }) => [...addedNodes] as Element[])
    if (added.some(({ localName }) => localName !== OVERLAY_TAG)) removeOverlay(nodes)
  })
  if (native(nodes.view.document).readyState === 'loading') observer.observe(nodes.host.parentNode!, { childList: true })
  return () => observer.disconnect()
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
