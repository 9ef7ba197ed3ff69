import { warnOnce } from '../basics/messages'
import { native } from '../basics/native'

/** A shape as a path about (0, 0), with its longer side 1 long. */
export interface Outline {
  path: Path2D
  /** As a sprite's: how far it can reach at any angle, per pixel of the particle's size. */
  reach: number
}

/** Paths that are remembered. Measuring one makes the browser lay the page out. */
const MOST_REMEMBERED = 4096

/** By path data. `null` for a path that draws nothing. */
const known = new Map<string, Outline | null>()
/** Paths that have been asked for, and are still to be measured. */
export const unmeasured = new Set<string>()
let circle: Outline | undefined

export function circleOutline(): Outline {
  if (!circle) {
    circle = { path: new Path2D(), reach: 0.5 }
    circle.path.arc(0, 0, 0.5, 0, 2 * Math.PI)
  }
  return circle
}

/** Nothing until the path has been measured, and `null` if it draws nothing. */
export function pathOutline(data: string): Outline | null | undefined {
  const outline = known.get(data)
  if (outline === undefined) unmeasured.add(data)
  return outline
}

function fit(data: string, { x, y, width, height }: DOMRect): Outline | null {
  if (!width && !height) {
    warnOnce(`drawing circles instead of a shape: path "${data.slice(0, 40)}" draws nothing`)
    return null
  }
  const scale = 1 / Math.max(width, height)
  const path = new Path2D()
  path.addPath(new Path2D(data), {
    a: scale,
    d: scale,
    e: -(x + width / 2) * scale,
    f: -(y + height / 2) * scale,
  })
  return { path, reach: (Math.hypot(width, height) / 2) * scale }
}

/** Only an SVG element that is being rendered can tell the extent of a path. This writes one for each unmeasured path into `holder`; the result reads them. */
export function probePaths(holder: Element): () => void {
  const paths = [...unmeasured]
  unmeasured.clear()
  const add = (parent: Element, tag: string): Element =>
    parent.appendChild(native(holder.ownerDocument).createElementNS('http://www.w3.org/2000/svg', tag))
  const probes = paths.map((data) => {
    const probe = add(add(holder, 'svg'), 'path') as SVGPathElement
    probe.setAttribute('d', data)
    return probe
  })
  return () => {
    if (known.size > MOST_REMEMBERED) known.clear()
    // One that is not rendered has no extent, and would pass for a broken one.
    if (holder.getClientRects().length)
      paths.forEach((data, index) => known.set(data, fit(data, probes[index].getBBox())))
  }
}
