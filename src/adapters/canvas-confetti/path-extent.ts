// How far SVG path data reaches.
import { listOf } from '../../basics/list-of'
import { native } from '../../basics/native'

export type Extent = Pick<DOMRect, 'x' | 'y' | 'width' | 'height'>

/** canvas-confetti knows a path only by the points of this grid that it covers, from zero up to the limit. */
const GRID_STEP = 2
const GRID_LIMIT = 1000

/** Only an SVG element that is being rendered can tell the exact extent. */
export function measurePath(path: string): Extent {
  const page = native(document)
  const add = (parent: Element, tag: string): Element =>
    parent.appendChild(page.createElementNS('http://www.w3.org/2000/svg', tag))
  const svg = add(page.documentElement, 'svg')
  try {
    const element = add(svg, 'path') as SVGPathElement
    element.setAttribute('d', path)
    return element.getBBox()
  } finally {
    svg.remove()
  }
}

/** The grid's lines that cross or touch a span. */
function gridLines(start: number, length: number): number[] {
  return listOf(GRID_LIMIT / GRID_STEP, (index) => index * GRID_STEP).filter(
    (line) => line > start - 1 && line < start + length + 1,
  )
}

/** The extent as canvas-confetti finds it, within the `exact` one. It is NaN for a path that the grid misses. */
export function extentOnGrid(path: string, exact: Extent): Extent {
  const context = new OffscreenCanvas(1, 1).getContext('2d')!
  const outline = new Path2D(path)
  const [columns, rows] = [gridLines(exact.x, exact.width), gridLines(exact.y, exact.height)]
  const inColumn = (x: number): boolean => rows.some((y) => context.isPointInPath(outline, x, y))
  const inRow = (y: number): boolean => columns.some((x) => context.isPointInPath(outline, x, y))
  const [x, y] = [columns.find(inColumn) ?? NaN, rows.find(inRow) ?? NaN]
  return { x, y, width: columns.findLast(inColumn)! - x, height: rows.findLast(inRow)! - y }
}
