import { native } from '../../basics/native'
import type { View } from '../../basics/scope'
import { createSheet } from '../sheets'

/** What arcade mode adds to a page. */
export interface Shell {
  /** The dialog. It keeps the element's place in the layout, and has the other parts in its shadow root. */
  host: HTMLElement
  /** Covers the window, beneath the element. */
  backdrop: HTMLElement
  /** Lies under the element, and shows the background that it had behind it in the page. */
  mat: HTMLElement
  button: HTMLElement
}

export const NIGHT = '#05070d'

// The z-indexes count only outside the top layer. The element's lies between the two.
const STYLES =
  ':host::before,:host::after,::backdrop{display:none!important}' +
  'div,p,button,dialog{all:unset;position:fixed;left:0;top:0;transform-origin:0 0}' +
  `div{inset:0;z-index:2147483645;background:${NIGHT};cursor:zoom-out;touch-action:pinch-zoom}` +
  'button{z-index:2147483647;box-sizing:border-box;width:44px;height:44px;border:1px solid #fff6;border-radius:50%;' +
  `background:${NIGHT}cc;color:#fff;cursor:pointer}` +
  'button:hover{background:#39404f}' +
  'button:focus-visible{outline:2px solid;box-shadow:0 0 0 4px #000}' +
  // The cross is two borders, which need no font and show under forced colours.
  'button::before,button::after{content:"";position:absolute;left:11px;top:20px;width:20px;border-top:2px solid;rotate:45deg}' +
  'button::after{rotate:-45deg}'

/** By which the host, and any copy of it, is found again. */
export const HOST_MARK = 'data-bubbles-arcade-dialog'

/** The dialog cannot refer to the element's label, which may be inert by now, so it takes its text. */
function nameOf(element: Element): string | null {
  const own = native(element)
  const root = native(own.getRootNode() as Document)
  const labels = (own.getAttribute('aria-labelledby') ?? '').split(/\s+/).map((id) => root.getElementById(id))
  const text = labels.map((label) => label?.getAttribute('aria-label') || label?.textContent).join(' ')
  return text.trim() || own.getAttribute('aria-label')
}

/** The dialog takes the name of `element`, which has an id. */
export function createShell(view: View, element: Element, closeLabel: string | undefined): Shell {
  const create = (tag: string, attributes: Record<string, string> = {}): HTMLElement => {
    const part = native(view.document).createElement(tag)
    for (const [name, value] of Object.entries(attributes)) part.setAttribute(name, value)
    return part
  }
  // The element cannot be moved into the dialog, which would reload its frames and lose its styles.
  const host = create('div', {
    role: 'dialog',
    'aria-modal': 'true',
    'aria-label': nameOf(element) || 'Enlarged view',
    'aria-owns': native(element).id,
    [HOST_MARK]: '',
  })
  const backdrop = create('div')
  const mat = backdrop.appendChild(create('p'))
  const button = create(
    'button',
    closeLabel ? { 'aria-label': closeLabel } : { 'aria-label': 'Close', lang: 'en' },
  )
  const shadow = host.attachShadow({ mode: 'open' })
  shadow.adoptedStyleSheets = [createSheet(view, STYLES)]
  shadow.append(backdrop, button)
  return { host, backdrop, mat, button }
}

/** Focuses the close button. Where a modal dialog or full screen elsewhere blocks it, only another modal dialog can. */
export function focusShell({ host, backdrop, button }: Shell): void {
  const shadow = host.shadowRoot!
  button.focus({ preventScroll: true })
  if (shadow.activeElement) return
  const dialog = shadow.appendChild(native(host.ownerDocument).createElement('dialog'))
  dialog.append(backdrop, button)
  dialog.showModal()
}

/** The layers of background at and behind the first of `lineage`, which content needs to stay readable. */
export function backgroundOf(view: View, lineage: Element[]): string {
  const layers = lineage.flatMap((element) => {
    const { background, backgroundColor: color, backgroundImage } = view.getComputedStyle(element)
    const fill = `linear-gradient(${color},${color})`
    return backgroundImage === 'none' ? [fill] : [background.replace(color, ''), fill]
  })
  return [...layers, 'Canvas'].join()
}
