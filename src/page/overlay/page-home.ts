import { native } from '../../basics/native'
import { OVERLAY_TAG } from '../dom'
import { appendOverlay, type OverlayNodes } from './nodes'

/** With any of these the body would carry a fixed child along, or confine its z-index. */
const TRAPS =
  /^(transform|translate|rotate|scale|perspective|(backdrop-)?filter|clip-path|mask-image|contain|will-change|isolation|mix-blend-mode|z-index|opacity)$/

function isTrap(body: Element): boolean {
  const style = getComputedStyle(body)
  return [...style].some(
    (name) => TRAPS.test(name) && !/^(none|auto|normal|1)$/.test(style.getPropertyValue(name)),
  )
}

/** What a rule with `:last-child` could change. A transition hides a change at first, but shows as an animation. */
function describe(element: Element | null): string {
  if (!element || [OVERLAY_TAG, 'script'].includes(native(element).localName)) return ''
  const style = getComputedStyle(element)
  return `${[...style].map((name) => style.getPropertyValue(name))}${native(element).getAnimations().length}`
}

/**
 * Puts an overlay at the end of the body, the one place where React 18 passes over a stranger when it hydrates
 * a whole document. Where the body would mind, or would hold the overlay back, it goes under the root element.
 */
export function appendToPage(nodes: OverlayNodes, inTopLayer: boolean): void {
  const { body, documentElement } = native(nodes.view.document)
  const last = body && native(body).lastElementChild
  const isAnimated = last && getComputedStyle(last).animationName !== 'none'
  if (body && !body.isContentEditable && !isAnimated && (inTopLayer || !isTrap(body))) {
    const before = describe(last)
    appendOverlay(nodes, body)
    if (describe(last) === before) return
  }
  appendOverlay(nodes, documentElement)
}

/** The CSS `zoom` that an overlay on the page inherits. With the inverse as its own, its pixels are the viewport's. */
export function inheritedZoom({ host }: OverlayNodes): number {
  let zoom = 1
  for (let parent = host.parentElement; parent; parent = parent.parentElement)
    zoom *= Number(getComputedStyle(parent).zoom) || 1
  return zoom
}
