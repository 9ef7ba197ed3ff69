import { native } from '../../basics/native'
import { appendOverlay, type OverlayNodes } from './nodes'
import { findPageMountPoint } from './page-mount-point'

/** Puts an overlay on the page at once, for a caller that does not mount in the frame loop's steps. */
export function appendToPage(nodes: OverlayNodes, inTopLayer: boolean): void {
  const { parent, isHarmless } = findPageMountPoint(nodes.view, inTopLayer)
  appendOverlay(nodes, parent)
  if (!isHarmless()) appendOverlay(nodes, native(nodes.view.document).documentElement)
}
