/** A rectangle by its edges. */
export interface Box {
  left: number
  top: number
  right: number
  bottom: number
}

export function contains(box: Readonly<Box>, x: number, y: number): boolean {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom
}

export function overlaps(first: Readonly<Box>, second: Readonly<Box>): boolean {
  return (
    first.left < second.right &&
    first.right > second.left &&
    first.top < second.bottom &&
    first.bottom > second.top
  )
}

/** What two boxes share. Where that is nothing, it has no width or no height. */
export function intersect(first: Readonly<Box>, second: Readonly<Box>): Box {
  const left = Math.max(first.left, second.left)
  const top = Math.max(first.top, second.top)
  return {
    left,
    top,
    right: Math.max(left, Math.min(first.right, second.right)),
    bottom: Math.max(top, Math.min(first.bottom, second.bottom)),
  }
}

/** Grows a box in place, so that it also covers these edges. */
export function growBox(box: Box, left: number, top: number, right: number, bottom: number): void {
  if (left < box.left) box.left = left
  if (top < box.top) box.top = top
  if (right > box.right) box.right = right
  if (bottom > box.bottom) box.bottom = bottom
}

export function isEmpty(box: Readonly<Box>): boolean {
  return !(box.right > box.left && box.bottom > box.top)
}

export const NOWHERE: Readonly<Box> = { left: 0, top: 0, right: 0, bottom: 0 }
