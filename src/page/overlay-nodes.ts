import { native } from '../basics/native'
import { OVERLAY_TAG } from './dom'
import type { View } from './scope'

/** The elements that an effect adds to a page: one host, and the rest inside its shadow root. */
export interface OverlayNodes {
  host: HTMLElement
  /** A point with no size, from which the rest is placed. It can enter the top layer. */
  anchor: HTMLElement
  /** Lies over the visible part of the wrapper, and clips the canvas to it. */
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

const sheets = new WeakMap<Document, CSSStyleSheet>()

function sheetOf(view: View): CSSStyleSheet {
  if (!sheets.has(view.document)) {
    const sheet = new view.CSSStyleSheet()
    sheet.replaceSync(STYLES)
    sheets.set(view.document, sheet)
  }
  return sheets.get(view.document)!
}

/** Puts the nodes on the page. WebKit would be a frame late with a sheet that was adopted off the page. */
export function appendOverlay({ host }: OverlayNodes, home: HTMLElement | ShadowRoot, view: View): void {
  native(home).appendChild(host)
  host.shadowRoot!.adoptedStyleSheets = [sheetOf(view)]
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
  return { host, anchor, frame, canvas: add(frame, 'canvas') as HTMLCanvasElement, scratch: add(anchor, 'p') }
}
