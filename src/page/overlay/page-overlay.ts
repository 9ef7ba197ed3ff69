import { native } from '../../basics/native'
import type { LayoutReads, MountSteps } from '../frame-loop'
import { pageSpace, type Space } from '../geometry/space'
import type { View } from '../scope'
import { appendOverlay, raiseOverlay, removeOverlay, type OverlayNodes } from './nodes'
import { HIGHEST_LEVEL, type Overlay, type OverlaySettings } from './overlay'
import { planHome, stayLast, zoomIn } from './page-home'
import { outliveTransitions } from './view-transition'

/** Pixels between the marks by which the anchor's transform is measured. */
const SPAN = 1000

/** Keeps a canvas over the whole page: in the top layer, unless it is given a z-index. */
export class PageOverlay implements Overlay {
  level = Infinity
  readonly #view: View
  /** Makes the body a stacking context, for an entry that can go behind the content. */
  readonly #isolate: ((element: Element) => () => void) | undefined
  #nodes: OverlayNodes | undefined
  /** Two points that lie `SPAN` to the right of the anchor, and as far below it. */
  #marks: HTMLElement[] = []
  #parent: HTMLElement | undefined
  #undos: (() => void)[] = []
  #space: Space | undefined
  /** What it was mounted for. */
  #mounted = ''
  #isCovered = false
  #frameCss = ''
  #placedCss = ''

  constructor(view: View, isolate?: (element: Element) => () => void) {
    this.#view = view
    this.#isolate = isolate
  }

  measure(_reads: LayoutReads, _settings: OverlaySettings, isWatched: boolean): Space {
    const last = this.#space
    // In the top layer, only a change that is watched for can move it.
    if (last && isWatched && this.level === Infinity) return last
    const space = pageSpace(this.#view, zoomIn(native(this.#view.document).body))
    this.#space = last && JSON.stringify(last) === JSON.stringify(space) ? last : space
    this.#measureAnchor()
    return this.#space
  }

  plan(nodes: OverlayNodes, { zIndex, blendMode = 'normal', behind }: OverlaySettings): MountSteps | undefined {
    const wanted = `${[zIndex, blendMode, behind, this.#space!.zoom]}`
    if (nodes.host.parentNode === this.#parent && wanted === this.#mounted && !this.#isCovered) return
    const { body, documentElement: root } = native(this.#view.document)
    // Older WebKit, known by its lack of `currentCSSZoom`, often fails to paint the top layer of a transformed root.
    const canRaise = !!root.currentCSSZoom || getComputedStyle(root).transform === 'none'
    const level = behind ? -1 : (zIndex ?? (canRaise ? Infinity : HIGHEST_LEVEL))
    const finish = (): void => this.#measureAnchor()
    this.#isCovered = false
    if (nodes.host.parentNode === this.#parent && wanted === this.#mounted && level === this.level)
      return level === Infinity ? { attach: () => raiseOverlay(nodes), finish } : undefined

    const home = behind && body ? { parent: body, isHarmless: () => true } : planHome(this.#view, level === Infinity)
    const zooms = [zoomIn(home.parent), zoomIn(root)]
    let isHarmless = true
    const enter = (parent: HTMLElement, zoom: number): void => {
      this.rest()
      this.#nodes = nodes
      this.#parent = parent
      this.#mounted = wanted
      this.level = level
      appendOverlay(nodes, parent)
      // Without a zoom of its own, its pixels are the viewport's, and every engine measures them alike.
      nodes.anchor.style.cssText = `position:fixed;z-index:${Math.min(level, HIGHEST_LEVEL)};mix-blend-mode:${blendMode};zoom:${1 / zoom}`
      if (!this.#marks.length) this.#marks = ['left', 'top'].map((side) => addMark(nodes, side))
      if (level === Infinity) raiseOverlay(nodes)
      this.#undos = [stayLast(nodes)]
      if (level >= HIGHEST_LEVEL) this.#undos.push(outliveTransitions(nodes))
      if (behind && this.#isolate) this.#undos.push(this.#isolate(parent))
    }
    return {
      attach: () => enter(home.parent, zooms[0]),
      check: () => (isHarmless = home.isHarmless()),
      retreat: () => isHarmless || enter(root, zooms[1]),
      finish,
    }
  }

  place(): void {
    if (this.#frameCss !== this.#placedCss) this.#nodes!.frame.style.cssText = this.#placedCss = this.#frameCss
  }

  noteCovered(): void {
    this.#isCovered = true
  }

  rest(): void {
    for (const undo of this.#undos.splice(0)) undo()
    if (this.#nodes) removeOverlay(this.#nodes)
    this.#parent = undefined
  }

  /** Outside the top layer, a transform of the root carries the anchor along. The frame undoes that. */
  #measureAnchor(): void {
    if (!this.#parent) return
    const { area, ratio } = this.#space!
    const [at, right, below] = [this.#nodes!.anchor, ...this.#marks].map((mark) => mark.getBoundingClientRect())
    const axes = [right.x - at.x, right.y - at.y, below.x - at.x, below.y - at.y].map((span) => Math.round(span * 10) / 10 / SPAN)
    // On whole device pixels, or the canvas would be resampled.
    const [left, top] = [area.left, area.top].map((side) => Math.round(side * ratio) / ratio)
    const { a, b, c, d, e, f } = new DOMMatrix([...axes, at.x, at.y]).inverse().translate(left, top)
    this.#frameCss = `width:${area.right - left}px;height:${area.bottom - top}px;transform:matrix(${[a, b, c, d, e, f]})`
  }
}

function addMark({ anchor }: OverlayNodes, side: string): HTMLElement {
  const mark = anchor.appendChild(native(anchor.ownerDocument).createElement('i'))
  mark.style.setProperty(side, `${SPAN}px`)
  return mark
}
