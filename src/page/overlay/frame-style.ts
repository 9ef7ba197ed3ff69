import type { Matrix } from '../../basics/space'
import { invert, multiply, transformPoint } from '../geometry/matrix'
import type { WrapperSpace } from '../geometry/wrapper-space'

/** The CSS that lays the overlay's frame over the visible part of a space. `anchor` leads from the overlay to the viewport. */
export function frameStyle({ box, area, ratio, toClient, radius }: WrapperSpace, anchor: Matrix): string {
  const snap = (length: number, perPixel: number): number => Math.round(length * perPixel) / perPixel
  const left = snap(area.left, ratio)
  const top = snap(area.top, ratio)
  const toAnchor = multiply(invert(anchor), toClient)
  const corner = transformPoint(toAnchor, left, top)
  // On whole device pixels, or the canvas would be resampled.
  const anchorRatio = ratio / Math.hypot(toAnchor.a, toAnchor.b)
  const fields = [
    toAnchor.a,
    toAnchor.b,
    toAnchor.c,
    toAnchor.d,
    snap(corner.x, anchorRatio),
    snap(corner.y, anchorRatio),
  ]
  if (!fields.every(Number.isFinite)) return 'display:none'

  // Placed by a transform, because a change of `left` or `top` counts as a layout shift.
  const css = `width:${area.right - left}px;height:${area.bottom - top}px;transform:matrix(${fields})`
  if (radius === '0px') return css
  const insets = [-top, area.right - box.right, area.bottom - box.bottom, -left]
  return `${css};clip-path:inset(${insets.join('px ')}px round ${radius})`
}
