import type { Box } from '../../basics/box'
import { native } from '../../basics/native'
import { outlineOf, type Cap } from './cap'

/** Pixels of change in a column, on average, that are worth a new drawing. */
const LEAST_CHANGE = 0.08

/** Pixels: further than any cap reaches. */
const FAR = 1e4

/** Where a cap is shown. */
export interface CapPlace {
  css: string
  /** If its element is in the top layer, and so it must be too: the rectangle of the dialog there, as text. */
  dialog: string | undefined
  /** What lies above it, from its box's top left. */
  holes: (Box & { radius: number })[]
}

function setAttributes(node: Element, attributes: Record<string, string | number>): void {
  for (const name in attributes) node.setAttribute(name, `${attributes[name]}`)
}

const tintedBlue = (share: number): string => `color-mix(in srgb,currentColor,#4f8ad9 ${share}%)`

/**
 * Adds the element that shows one cap. Unlike the effect's canvas, the browser scrolls it with the page, and so
 * never late. The result gives it its place, more CSS, and its colour; with no place, it removes it.
 */
export function createCapNode(
  parent: ShadowRoot,
  cap: Cap,
): (place?: CapPlace, look?: string, color?: string) => void {
  const document = native(parent.ownerDocument)
  const add = (to: Node, tag: string, css: string): SVGElement => {
    const node = to.appendChild(document.createElementNS('http://www.w3.org/2000/svg', tag))
    node.style.cssText = css
    return node
  }
  const root = document.createElement('div')
  root.popover = 'manual'
  const svg = add(
    root,
    'svg',
    'position:absolute;overflow:visible;width:1px;height:1px;stroke-linejoin:round',
  )
  const snow = add(svg, 'g', '')
  // A shadow on the element; the shaded underside, with the outline that a white page needs; and the lit top.
  const paths = [
    'fill:#1c3f7826;transform:translateY(1.5px)',
    `fill:${tintedBlue(33)};stroke:${tintedBlue(72)};stroke-width:1.9;paint-order:stroke`,
    'fill:currentColor',
  ].map((css) => add(snow, 'path', css))
  const mask = add(svg, 'mask', '')
  const far = { x: -FAR, y: -FAR, width: 2 * FAR, height: 2 * FAR }
  setAttributes(mask, { ...far, id: `holes-${cap.box.id}`, maskUnits: 'userSpaceOnUse' })
  let shown = ''
  let shownHoles = '[]'
  let raisedAt: string | undefined

  function cutOut(holes: CapPlace['holes']): void {
    if (JSON.stringify(holes) === shownHoles) return
    shownHoles = JSON.stringify(holes)
    mask.replaceChildren()
    setAttributes(add(mask, 'rect', 'fill:#fff'), far)
    for (const { left, top, right, bottom, radius } of holes)
      setAttributes(add(mask, 'rect', 'fill:#000'), {
        x: left,
        y: top,
        width: right - left,
        height: bottom - top,
        rx: radius,
      })
    snow.style.mask = holes.length ? `url(#${mask.id})` : ''
  }

  /** Arcade mode may raise its element anew when it moves it, so the cap does the same. */
  function raise({ dialog }: CapPlace): void {
    if (dialog === raisedAt) return
    raisedAt = dialog
    root.togglePopover(false)
    root.togglePopover(!!dialog)
  }

  return (place, look = '', color = '') => {
    if (!place) return void root.parentNode?.removeChild(root)
    if (!root.parentNode) parent.appendChild(root)
    if (raisedAt && !root.matches(':popover-open')) raisedAt = undefined
    raise(place)
    cutOut(place.holes)
    if (cap.change > LEAST_CHANGE * cap.room.length) {
      paths.forEach((path, index) => path.setAttribute('d', outlineOf(cap, index > 1)))
      cap.change = 0
    }
    if (place.css + look + color === shown) return
    shown = place.css + look + color
    // A variable that is not known here leaves the snow white.
    root.style.cssText = `color:#fff;${place.css}${look}`
    svg.style.color = color
  }
}
