import { native } from '../../basics/native'
import { createViewScope, type View } from '../../basics/scope'
import type { Space } from '../../basics/space'
import { pageSpace } from '../geometry/space'
import { keepLastWhileParsing, watchChildren } from './keep-last'
import { appendOverlay, raiseOverlay, removeOverlay, type OverlayNodes } from './nodes'
import { HIGHEST_LEVEL, type Overlay } from './overlay'
import { findPageMountPoint, type PageMountPoint } from './page-mount-point'
import { outliveTransitions } from './view-transition'
import { zoomIn } from './zoom'

/** A place under the page's content, for an entry that has `behind`. `enter` gives its undo. */
export type PlanBehind = (view: View) => PageMountPoint & { enter?(): () => void }

/** How an element and its ancestors turn and scale their content. */
function axesIn(element: Element | null): DOMMatrix {
  return element
    ? axesIn(element.parentElement).multiply(new DOMMatrix(getComputedStyle(element).transform))
    : new DOMMatrix()
}

/** Keeps a canvas over the whole page: in the top layer, unless it is given a z-index. */
export function createPageOverlay(view: View, wake: () => void, planBehind?: PlanBehind): Overlay {
  /** Closing it takes the overlay off the page. */
  const mountScope = createViewScope(view)
  let nodes: OverlayNodes
  let parent: HTMLElement | undefined
  let space: Space
  let level = Infinity
  /** What it was mounted for. */
  let mounted = ''
  let isCovered = false
  let css = ''
  let placedCss = ''

  /** Outside the top layer, a transform of the page carries the anchor along. The frame undoes that. */
  function measureAnchor(): void {
    if (!parent) return
    const { area, ratio } = space
    const { x, y } = nodes.anchor.getBoundingClientRect()
    // On whole device pixels, or the canvas would be resampled.
    const [left, top] = [area.left, area.top].map((side) => Math.round(side * ratio) / ratio)
    const toViewport = Object.assign(axesIn(level < Infinity ? parent : null), { e: x, f: y })
    const { a, b, c, d, e, f } = toViewport.inverse().translate(left, top)
    css = `width:${area.right - left}px;height:${area.bottom - top}px;transform:matrix(${[a, b, c, d, e, f]})`
  }

  function raise(): void {
    if (level === Infinity) raiseOverlay(nodes)
    isCovered = false
  }

  return {
    level: () => level,

    measure(_reads, _settings, isWatched) {
      // In the top layer, only a change that is watched for can move it.
      if (isWatched && level === Infinity) return space
      const next = pageSpace(view, zoomIn(native(view.document).body))
      if (JSON.stringify(next) !== JSON.stringify(space)) space = next
      measureAnchor()
      return space
    },

    plan(newNodes, { zIndex, blendMode = 'normal', behind }) {
      const wanted = `${[zIndex, blendMode, behind, space.zoom]}`
      nodes = newNodes
      if (nodes.host.parentNode === parent && nodes.host.isConnected && wanted === mounted)
        return isCovered ? { attach: raise } : undefined
      const root = native(view.document).documentElement
      // Older WebKit, known by its lack of `currentCSSZoom`, often fails to paint the top layer of a transformed root.
      level = behind
        ? -1
        : (zIndex ?? (root.currentCSSZoom || axesIn(root).isIdentity ? Infinity : HIGHEST_LEVEL))
      const mountPoint: ReturnType<PlanBehind> =
        (behind && planBehind?.(view)) || findPageMountPoint(view, level === Infinity)
      const rootZoom = zoomIn(root)
      let isHarmless: boolean
      const enter = (into: HTMLElement): void => {
        mountScope.close()
        parent = into
        mounted = wanted
        appendOverlay(nodes, into)
        mountScope.onClose(() => {
          removeOverlay(nodes)
          parent = undefined
        })
        // With no zoom left, its pixels are the viewport's, and every engine measures them alike.
        nodes.anchor.style.cssText = `position:fixed;z-index:${Math.min(level, HIGHEST_LEVEL)};mix-blend-mode:${blendMode};zoom:${1 / (into === root ? rootZoom : space.zoom)}`
        raise()
        keepLastWhileParsing(nodes, mountScope)
        // Something may have opened above it. A dialog in a shadow root sends no `toggle` this far, but follows a click or takes focus.
        mountScope.listen(view, 'toggle fullscreenchange focusin click', () => {
          isCovered = true
          wake()
        })
        if (mountPoint.enter) mountScope.onClose(mountPoint.enter())
        if (level < HIGHEST_LEVEL) return
        mountScope.onClose(outliveTransitions(nodes))
        // A router may swap the body in a view transition, whose new state is captured before our next frame.
        if (into !== root)
          watchChildren(mountScope, [root, into], () => {
            if (!nodes.host.isConnected && root.matches(':is(:active-view-transition)')) enter(root)
          })
      }
      return {
        attach: () => enter(mountPoint.parent),
        check: () => (isHarmless = mountPoint.isHarmless()),
        retreat: () => isHarmless || enter(root),
        finish: measureAnchor,
      }
    },

    place() {
      if (css === placedCss) return false
      nodes.frame.style.cssText = placedCss = css
      return true
    },

    rest: mountScope.close,
  }
}
