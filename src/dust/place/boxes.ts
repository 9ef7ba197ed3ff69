import { contains, intersect, isEmpty, overlaps, type Box } from '../../basics/box'

export function grow({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by }
}

export function areaOf({ left, top, right, bottom }: Box): number {
  return (right - left) * (bottom - top)
}

export function isInAny(boxes: Box[], x: number, y: number): boolean {
  for (const box of boxes) if (contains(box, x, y)) return true
  return false
}

/** What is left of some boxes without these holes, as boxes that do not overlap. */
export function subtract(boxes: Box[], holes: Box[]): Box[] {
  const cut = (box: Box, hole: Box): Box[] => {
    if (!overlaps(box, hole)) return [box]
    const { left, top, right, bottom } = intersect(box, hole)
    return [
      { ...box, bottom: top },
      { ...box, top: bottom },
      { left: box.left, top, right: left, bottom },
      { left: right, top, right: box.right, bottom },
    ]
  }
  return holes.reduce(
    (rest, hole) => rest.flatMap((box) => cut(box, hole)).filter((box) => !isEmpty(box)),
    boxes,
  )
}

/** The outline of some boxes, as the data of a path. */
export function outlineOf(boxes: Box[]): string {
  return `M0 0${boxes.map(({ left, top, right, bottom }) => `M${left} ${top}H${right}V${bottom}H${left}Z`).join('')}`
}
