import type { Scope } from '../../basics/scope'
import { appendToPage } from '../../page/overlay/append-to-page'
import { createOverlayNodes, raiseOverlay, removeOverlay, type OverlayNodes } from '../../page/overlay/nodes'
import { outliveTransitions } from '../../page/overlay/view-transition'
import { inheritedZoom } from '../../page/overlay/zoom'

/** Nodes whose frame lies over the whole window. They leave the page with their scope. */
export interface WindowOverlay extends OverlayNodes {
  /** Puts it on the page, above any dialog. */
  raise(): void
}

export function createWindowOverlay({ view, onClose }: Scope): WindowOverlay {
  const nodes = createOverlayNodes(view)
  nodes.frame.style.cssText = `width:${view.innerWidth}px;height:${view.innerHeight}px`
  onClose(outliveTransitions(nodes))
  onClose(() => removeOverlay(nodes))
  return {
    ...nodes,
    raise() {
      if (!nodes.host.isConnected) appendToPage(nodes, true)
      nodes.anchor.style.cssText = `position:fixed;zoom:${1 / inheritedZoom(nodes)}`
      raiseOverlay(nodes)
    },
  }
}
