import { native } from '../../basics/native'
import type { Scope } from '../../basics/scope'
import { createMutationObserver } from '../../basics/zone'
import { OVERLAY_TAG } from '../dom'
import { removeOverlay, type OverlayNodes } from './nodes'

/** Tells of each change to the children of these nodes, until the scope closes. */
export function watchChildren({ onClose }: Scope, parents: Node[], onChange: () => void): void {
  const observer = createMutationObserver(onChange)
  for (const parent of parents) observer.observe(parent, { childList: true })
  onClose(() => observer.disconnect())
}

/** While the page loads, the parser may add nodes after the overlay. This then removes the overlay, so that its owner mounts it again at the end. */
export function keepLastWhileParsing(nodes: OverlayNodes, scope: Scope): void {
  if (native(scope.view.document).readyState !== 'loading') return
  const parent = nodes.host.parentNode!
  watchChildren(
    scope,
    [parent],
    () => (parent.lastChild as Element).localName === OVERLAY_TAG || removeOverlay(nodes),
  )
}
