import type { Scope } from './scope'
import { clientRect, unreportedZoom, visibleCorners } from './visible-area'

/** Where an effect is on the screen. The edges bound the part of the wrapper that is in view, in its own pixels. */
export interface Space {
  left: number
  top: number
  right: number
  bottom: number
  /** Device pixels per pixel of the wrapper. */
  ratio: number
  /** From the viewport to the wrapper; none where the two are the same. */
  toWrapper?: DOMMatrix
}

/** Pixels between the probes. Far apart, the rounding of their rects hardly counts. */
export const PROBE_SPAN = 4096

/**
 * Fills in `space`, and gives the CSS that lays the overlay's frame over its visible part. `probes`
 * are points at (0, 0), (span, 0) and (0, span) of the overlay: their rects reveal every transform,
 * zoom and scroll between it and the viewport.
 */
export function measureSpace(
  scope: Scope,
  probes: Element[],
  space: Space,
  zIndex: number,
  inTopLayer: boolean,
): string {
  const { view, wrapper } = scope
  const zoom = unreportedZoom(probes[0])
  const [origin, across, down] = probes.map((probe) => clientRect(probe, zoom))
  const rect = wrapper && clientRect(wrapper, zoom)
  const axes = [across, down].flatMap(({ x, y }) => [
    (x - origin.x) / PROBE_SPAN,
    (y - origin.y) / PROBE_SPAN,
  ])
  const toOverlay = new DOMMatrix([...axes, origin.x, origin.y]).inverse()
  let ratio = view.devicePixelRatio
  const snap = (length: number): number => Math.round(length * ratio) / ratio || 0
  // Outside the top layer, a frame wider than the page could give a transformed root a scrollbar.
  let width = inTopLayer ? view.innerWidth : view.document.documentElement.clientWidth
  let height = view.innerHeight
  let placement = toOverlay
  let radius = '0px'

  if (wrapper && rect) {
    const [a, b, c, d] = axes
    // A very uneven scale is not given its full resolution along the short axis.
    ratio *= Math.min(Math.max(Math.hypot(a, b), Math.hypot(c, d)), 2 * Math.sqrt(Math.abs(a * d - b * c)))
    // Under any 2D transform, the centre of the bounding rect is the centre of the box.
    const centre = toOverlay.transformPoint({ x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 })
    const { offsetWidth, offsetHeight } = wrapper
    const x = snap(centre.x - offsetWidth / 2 + wrapper.clientLeft)
    const y = snap(centre.y - offsetHeight / 2 + wrapper.clientTop)
    placement = new DOMMatrix([1, 0, 0, 1, x, y])
    space.toWrapper = placement.inverse().multiply(toOverlay)
    // An inline element has no client size.
    width = wrapper.clientWidth || offsetWidth
    height = wrapper.clientHeight || offsetHeight
    radius = getComputedStyle(wrapper).borderRadius
  }

  const corners = visibleCorners(scope, rect, zIndex).map(
    (corner) => space.toWrapper?.transformPoint(corner) ?? (corner as DOMPoint),
  )
  const xs = corners.map(({ x }) => Math.min(Math.max(x, 0), width))
  const ys = corners.map(({ y }) => Math.min(Math.max(y, 0), height))
  const left = (space.left = snap(Math.min(...xs)))
  const top = (space.top = snap(Math.min(...ys)))
  const right = (space.right = Math.max(...xs) || 0)
  const bottom = (space.bottom = Math.max(...ys) || 0)
  space.ratio = ratio

  // Placed by a transform, because a change of `left` or `top` counts as a layout shift.
  const transform = Number.isNaN(placement.a) ? 'none' : placement.translate(left, top)
  const css = `display:block;width:${right - left}px;height:${bottom - top}px;transform:${transform}`
  return radius === '0px'
    ? css
    : `${css};clip-path:inset(${-top}px ${right - width}px ${bottom - height}px ${-left}px round ${radius})`
}
