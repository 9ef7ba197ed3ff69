import { native } from '../../basics/native'
import type { View } from '../../basics/scope'
import { OVERLAY_TAG } from '../dom'
import { createSheet } from '../sheets'

/** The elements that an effect adds to a page: one host, and the rest inside its shadow root. */
export interface OverlayNodes {
  view: View
  host: HTMLElement
  /** A point with no size, from which the rest is placed. It can enter the top layer. */
  anchor: HTMLElement
  /** Clips the canvas to the size that it is given. */
  frame: HTMLElement
  canvas: HTMLCanvasElement
  /** Unseen but rendered, for things that the browser must resolve. */
  scratch: HTMLElement
}

// Important rules of a shadow root outrank the page's own, so no reset reaches the host.
// With layout containment, nothing in the anchor can give a scroller more to scroll.
const STYLES =
  ':host{all:unset!important;display:contents!important}' +
  ':host::before,:host::after,::backdrop{display:none!important}' +
  'div{all:unset;contain:layout size}' +
  'div,p,i,canvas{margin:0;position:absolute;left:0;top:0;pointer-events:none;transform-origin:0 0;overflow-anchor:none}' +
  'p{contain:strict}' +
  '@media print{*{display:none!important}}'

/** Puts the nodes in `parent`, by default last. WebKit would be a frame late with a sheet that was adopted off the page. */
export function appendOverlay(
  { host, view }: OverlayNodes,
  parent: HTMLElement | ShadowRoot,
  before?: Node | null,
): void {
  native(parent).insertBefore(host, before ?? null)
  host.shadowRoot!.adoptedStyleSheets = [createSheet(view, STYLES)]
}

/** Removal closes the popover too, and unlike hiding it never throws, whatever other popovers are doing. */
export function removeOverlay({ host }: OverlayNodes): void {
  // Prototype replaces `remove` with one that throws for a node with no parent.
  if (host.parentNode) native(host.parentNode).removeChild(host)
}

/** Puts the anchor on top of the top layer, where what enters last is highest, and then its twin if it has one. */
export function raiseOverlay({ host }: OverlayNodes): void {
  for (const anchor of host.shadowRoot!.querySelectorAll<HTMLElement>('[popover]')) {
    anchor.togglePopover(false)
    anchor.togglePopover(true)
  }
}

export function createOverlayNodes(view: View): OverlayNodes {
  const createElement = (tag: string): HTMLElement => native(view.document).createElement(tag)
  const add = (parent: Node, tag: string): HTMLElement => parent.appendChild(createElement(tag))

  const host = createElement(OVERLAY_TAG)
  // A clone has no shadow root to overrule these, and so stays out of the layout.
  host.hidden = true
  host.style.setProperty('display', 'none', 'important')
  host.setAttribute('aria-hidden', 'true')
  // Turbo and html2canvas copy the page, and leave out what is so marked.
  host.setAttribute('data-turbo-temporary', '')
  host.setAttribute('data-html2canvas-ignore', '')
  const shadow = host.attachShadow({ mode: 'open' })

  // Inside the shadow root, the popover is hidden from the page's `:popover-open` and `::backdrop` rules.
  const anchor = add(shadow, 'div')
  anchor.popover = 'manual'
  const frame = add(anchor, 'p')
  const canvas = add(frame, 'canvas') as HTMLCanvasElement
  return { view, host, anchor, frame, canvas, scratch: add(anchor, 'p') }
}
