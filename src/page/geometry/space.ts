import type { Box } from '../../basics/box'
import { native } from '../../basics/native'
import type { View } from '../../basics/scope'
import type { Space } from '../../basics/space'
import { IDENTITY } from './matrix'

/** Device pixels of a canvas: 2²⁴, or 64 MB, less room to round its sides up. A larger area is painted at a lower resolution. */
const MOST_CANVAS_PIXELS = 16.7e6

export function boundedRatio(ratio: number, { left, top, right, bottom }: Box): number {
  return Math.min(ratio, Math.sqrt(MOST_CANVAS_PIXELS / ((right - left) * (bottom - top)))) || 1
}

/** The part of the viewport that pinch zoom leaves on the screen, and the device pixels to each of its own. */
export function screenOf(view: View): { area: Box; ratio: number } {
  const { visualViewport: visual, devicePixelRatio: ratio } = view
  if (!visual || visual.scale < 1.01)
    return { area: { left: 0, top: 0, right: view.innerWidth, bottom: view.innerHeight }, ratio }
  // By way of the root, since Safari measures rects from this corner and the others from the layout viewport's.
  const root = native(view.document).documentElement.getBoundingClientRect()
  const left = root.left + visual.pageLeft
  const top = root.top + visual.pageTop
  return {
    area: { left, top, right: left + visual.width, bottom: top + visual.height },
    ratio: ratio * visual.scale,
  }
}

export function pageSpace(view: View, zoom: number): Space {
  const { area, ratio } = screenOf(view)
  return { area, ratio: boundedRatio(ratio, area), toClient: IDENTITY, toWrapper: IDENTITY, zoom }
}
