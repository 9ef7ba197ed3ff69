import { native } from '../../basics/native'
import { outlineOf, type Cap } from './cap'

/** Pixels of change in a column, on average, that are worth a new drawing. */
const LEAST_CHANGE = 0.08

const tintedBlue = (share: number): string => `color-mix(in srgb,currentColor,#4f8ad9 ${share}%)`

/**
 * Adds the element that shows one cap. Unlike the effect's canvas, the browser scrolls it with the page, and so
 * never late. The result gives it its place, as CSS, and its colour; with no place, it removes it.
 */
export function createCapNode(parent: ShadowRoot, cap: Cap): (place?: string, color?: string) => void {
  const document = native(parent.ownerDocument)
  const add = (to: Node, tag: string, css: string): SVGElement => {
    const node = to.appendChild(document.createElementNS('http://www.w3.org/2000/svg', tag))
    node.style.cssText = css
    return node
  }
  const root = document.createElement('div')
  const svg = add(
    root,
    'svg',
    'position:absolute;overflow:visible;width:1px;height:1px;stroke-linejoin:round',
  )
  // A shadow on the element; the shaded underside, with the outline that a white page needs; and the lit top.
  const paths = [
    'fill:#1c3f7826;transform:translateY(1.5px)',
    `fill:${tintedBlue(33)};stroke:${tintedBlue(72)};stroke-width:1.9;paint-order:stroke`,
    'fill:currentColor',
  ].map((css) => add(svg, 'path', css))
  let shown = ''

  return (place, color = '') => {
    if (!place) return void root.parentNode?.removeChild(root)
    if (!root.parentNode) parent.appendChild(root)
    if (cap.change > LEAST_CHANGE * cap.room.length) {
      paths.forEach((path, index) => path.setAttribute('d', outlineOf(cap, index > 1)))
      cap.change = 0
    }
    if (place + color === shown) return
    shown = place + color
    // A variable that is not known here leaves the snow white.
    root.style.cssText = `color:#fff;${place}`
    svg.style.color = color
  }
}
