import { renderedParent, type Scope } from './scope'

export interface Lifted {
  /** Covers the window, beneath the element. */
  backdrop: HTMLElement
  /** Puts the element's top left corner at a point of the viewport, and dims the page by `dimming`, 0 to 1. */
  place(x: number, y: number, scale: number, dimming: number): void
}

const MARK = 'data-bubbles-arcade'
/** What keeps the element's place in the page's layout. */
const FOOTPRINT = 'position float margin flex grid-area order align-self justify-self vertical-align zoom'
/** What the browser's popover style, or a new containing block, would change. */
const LOOK =
  'display box-sizing width height padding overflow color border-top border-right border-bottom border-left'

/** The first background at or behind an element, which it must take along to stay readable. */
function backgroundBehind(element: Element | undefined): string {
  if (!element) return 'Canvas'
  const { background, backgroundColor, backgroundImage } = getComputedStyle(element)
  if (backgroundColor !== 'rgba(0, 0, 0, 0)') return background
  const behind = backgroundBehind(renderedParent(element))
  return backgroundImage === 'none' ? behind : `${background.replace(backgroundColor, '')},${behind}`
}

/**
 * Raises the scope's wrapper into the top layer, out of reach of any ancestor's clipping, until the
 * scope closes. It is styled by a sheet, so its own `style` attribute is never touched.
 */
export function lift({ view, wrapper, onClose }: Scope): Lifted {
  const element = wrapper!
  const computed = getComputedStyle(element)
  const copy = (names: string): string =>
    names
      .split(' ')
      .map((name) => `${name}:${computed.getPropertyValue(name)}!important;`)
      .join('')
  const root = element.getRootNode() as Document | ShadowRoot
  const ownPopover = element.popover

  const placeholder = view.document.createElement('div')
  placeholder.style.cssText = `all:unset!important;display:${computed.display.includes('inline') ? 'inline-' : ''}block!important;width:${element.offsetWidth}px!important;height:${element.offsetHeight}px!important;${copy(FOOTPRINT)}`
  const backdrop = placeholder.attachShadow({ mode: 'open' }).appendChild(view.document.createElement('div'))
  backdrop.style.cssText = 'all:unset;position:fixed;inset:0;background:#05070d;cursor:zoom-out'

  const sheet = new view.CSSStyleSheet()
  const pinned = [
    'position:fixed',
    'inset:0 auto auto 0',
    'margin:0',
    'min-width:0',
    'min-height:0',
    'max-width:none',
    'max-height:none',
    'transform-origin:0 0',
    'translate:none',
    'scale:none',
    'rotate:none',
    'transition:none',
    `background:${backgroundBehind(element)}`,
    '',
  ]
  sheet.replaceSync(
    `[${MARK}]{${copy(LOOK)}${pinned.join('!important;')}}[${MARK}]::backdrop{display:none!important}`,
  )
  const { style } = sheet.cssRules[0] as CSSStyleRule

  element.after(placeholder)
  element.setAttribute(MARK, '')
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet]
  for (const layer of [backdrop, element]) {
    layer.popover = 'manual'
    layer.showPopover()
  }
  onClose(() => {
    element.popover = ownPopover
    placeholder.remove()
    // The transform goes while transitions are still off, so that the element does not fly home.
    style.removeProperty('transform')
    element.getBoundingClientRect()
    element.removeAttribute(MARK)
    root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet)
  })

  // CSS zoom multiplies the element's own lengths, its transform's too.
  const zoom = element.currentCSSZoom || 1
  return {
    backdrop,
    place(x, y, scale, dimming) {
      style.setProperty(
        'transform',
        `translate(${x / zoom}px,${y / zoom}px) scale(${scale / zoom})`,
        'important',
      )
      backdrop.style.opacity = `${dimming}`
    },
  }
}
