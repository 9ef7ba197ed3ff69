import { insertQuietly, topLayerOf } from './mount'
import type { Scope } from './scope'
import { measureSpace, PROBE_SPAN, type Space } from './space'

/** The elements that an effect adds to a page, all inside one shadow root. */
export interface Overlay {
  /** To be placed by its painter, relative to the visible part of the wrapper. */
  canvas: HTMLCanvasElement
  /** An unseen, rendered element that inherits from the wrapper, for things that the browser must resolve. */
  scratch: HTMLElement
  /**
   * Mounts the overlay if need be, and lays it over the wrapper. `themed` colours must inherit from
   * the body. Gives true if it was at rest or has moved house, when its colours may have changed unseen.
   */
  show(space: Space, zIndex: number | undefined, themed: boolean): boolean
  /** Takes it out of the page's painting and out of the top layer. */
  hide(): void
}

// Important rules of a shadow root outrank the page's own, so no reset reaches the host.
const STYLES =
  ':host{all:unset!important;display:contents!important}' +
  ':host::before,:host::after,::backdrop{display:none!important}' +
  'div{all:unset}div,p,i,canvas{margin:0;position:absolute;left:0;top:0;pointer-events:none;transform-origin:0 0;overflow-anchor:none}' +
  'p{contain:strict}' +
  '@media print{*{display:none!important}}'

function isScrolledToEnd(element: Element): boolean {
  const atEnd = (offset: number, range: number): boolean => !!offset && Math.abs(offset) > range - 2
  return (
    atEnd(element.scrollTop, element.scrollHeight - element.clientHeight) ||
    atEnd(element.scrollLeft, element.scrollWidth - element.clientWidth)
  )
}

export function createOverlay(scope: Scope, onLayerChange: () => void): Overlay {
  const { view, wrapper, listen, onClose } = scope
  const { document } = view
  const add = <K extends keyof HTMLElementTagNameMap>(
    parent: Node,
    tag: K,
    css: string = '',
  ): HTMLElementTagNameMap[K] => {
    const element = parent.appendChild(document.createElement(tag))
    element.style.cssText = css
    return element
  }

  const host = document.createElement('bubble-effect-overlay')
  const shadow = host.attachShadow({ mode: 'open' })
  const sheet = new view.CSSStyleSheet()
  sheet.replaceSync(STYLES)
  shadow.adoptedStyleSheets = [sheet]
  host.setAttribute('aria-hidden', 'true')
  // Inside the shadow root, the popover is hidden from the page's `:popover-open` and `::backdrop` rules.
  const layer = add(shadow, 'div', wrapper ? '' : 'position:fixed')
  layer.popover = 'manual'
  const ruler = add(layer, 'p')
  const probes = ['', `left:${PROBE_SPAN}px`, `top:${PROBE_SPAN}px`].map((css) => add(ruler, 'i', css))
  const frame = add(layer, 'p')
  let frameCss = ''
  let inTopLayer = false
  let covered = false

  const leaveTopLayer = (): void => {
    if (inTopLayer && host.isConnected) layer.togglePopover(false)
    inTopLayer = false
  }

  // What enters the top layer last is on top. In a shadow root it sends no `toggle`, but follows a click or takes focus.
  listen(view, 'toggle fullscreenchange focusin click', () => {
    covered = true
    if (frameCss) onLayerChange()
  })
  onClose(() => host.remove())

  return {
    canvas: add(frame, 'canvas'),
    scratch: add(ruler, 'p'),
    show(space, zIndex, themed) {
      const root = document.documentElement
      const parent = wrapper ? (wrapper.shadowRoot ?? wrapper) : (themed && document.body) || root
      const mounted = parent.contains(host)
      const fresh = !frameCss || !mounted
      // Older WebKit, known by its lack of `currentCSSZoom`, often fails to paint the top layer of a transformed root.
      const wantsTopLayer =
        !wrapper &&
        zIndex === undefined &&
        (root.currentCSSZoom || getComputedStyle(root).transform === 'none')
      if (fresh || covered || !wantsTopLayer) leaveTopLayer()
      if (!mounted) insertQuietly(parent, host)
      if (wantsTopLayer && !inTopLayer) layer.togglePopover((inTopLayer = true))
      if (fresh || zIndex !== undefined)
        layer.style.zIndex = `${zIndex ?? (wrapper ? topLayerOf(wrapper) : 2 ** 31 - 1)}`
      covered = false
      // At a scroller's end, the frame may be all that holds it open after its content has shrunk.
      if (wrapper && isScrolledToEnd(wrapper)) frame.style.cssText = frameCss = 'display:none'
      const css = measureSpace(scope, probes, space, +layer.style.zIndex, inTopLayer)
      if (css !== frameCss) frame.style.cssText = frameCss = css
      return fresh
    },
    hide() {
      leaveTopLayer()
      frame.style.cssText = 'display:none'
      frameCss = ''
    },
  }
}
