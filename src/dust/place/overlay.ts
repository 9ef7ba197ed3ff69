import { native } from '../../basics/native'
import type { Scope } from '../../basics/scope'
import { appendToPage } from '../../page/overlay/append-to-page'
import {
  appendOverlay,
  createOverlayNodes,
  raiseOverlay,
  removeOverlay,
  type OverlayNodes,
} from '../../page/overlay/nodes'
import { outliveTransitions } from '../../page/overlay/view-transition'
import { inheritedZoom } from '../../page/overlay/zoom'

/** Nodes whose frame lies over the whole window. They leave the page with their scope. */
export interface WindowOverlay extends OverlayNodes {
  /** Puts it on the page, above any dialog. */
  raise(): void
}

/**
 * The root element takes it at next to no cost. If it `mayPrecedeHydration`, it goes where a framework that
 * hydrates the whole document passes over it.
 */
export function createWindowOverlay(
  { view, onClose }: Scope,
  mayPrecedeHydration: boolean = false,
): WindowOverlay {
  const nodes = createOverlayNodes(view)
  nodes.frame.style.cssText = `width:${view.innerWidth}px;height:${view.innerHeight}px`
  onClose(outliveTransitions(nodes))
  onClose(() => removeOverlay(nodes))
  return {
    ...nodes,
    raise() {
      if (!nodes.host.isConnected && mayPrecedeHydration) appendToPage(nodes, true)
      if (!nodes.host.isConnected) appendOverlay(nodes, native(view.document).documentElement)
      nodes.anchor.style.cssText = `position:fixed;zoom:${1 / inheritedZoom(nodes)}`
      raiseOverlay(nodes)
    },
  }
}
