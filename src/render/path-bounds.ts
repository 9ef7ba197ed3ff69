import { quote } from '../basics/messages'
import { native } from '../basics/native'

/** Paths whose bounds are remembered. Measuring one makes the browser lay the page out. */
const MOST_REMEMBERED = 512

const known = new Map<string, DOMRect>()

/** Only an SVG element that is being rendered can tell the extent of path data. */
export function boundsOfPath(path: string, scratch: Element): DOMRect {
  if (known.has(path)) return known.get(path)!
  const add = (parent: Element, tag: string): Element =>
    parent.appendChild(native(scratch.ownerDocument).createElementNS('http://www.w3.org/2000/svg', tag))
  const svg = add(scratch, 'svg')
  const element = add(svg, 'path') as SVGPathElement
  element.setAttribute('d', path)
  const bounds = element.getBBox()
  svg.remove()
  if (!bounds.width && !bounds.height) throw new Error(`path ${quote(path)} draws nothing`)
  if (known.size >= MOST_REMEMBERED) known.clear()
  known.set(path, bounds)
  return bounds
}
