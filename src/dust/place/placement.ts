import { native } from '../../basics/native'
import { paintedAncestorsOf } from './containing'
import { rectOf, zoomOf } from './rect'

const AXES: Record<string, string> = { x: '1,0,0', y: '0,1,0' }

/** How a box is turned and scaled by its own styles. */
export function ownMatrix({ display, transform, rotate, scale }: CSSStyleDeclaration): DOMMatrix {
  // A percentage is left unresolved only where there is no box to transform.
  if (display === 'contents' || transform.includes('%')) return new DOMMatrix()
  const turn = rotate.split(' ')
  const [across, down = across] = scale.split(' ')
  const steps = [
    rotate !== 'none' &&
      `rotate3d(${turn.length > 2 ? turn.slice(0, 3) : (AXES[turn[0]] ?? '0,0,1')},${turn.at(-1)})`,
    scale !== 'none' && `scale(${across},${down})`,
    transform !== 'none' && transform,
  ]
  return new DOMMatrix(steps.filter(Boolean).join(' '))
}

/** A scene as its flat parent shows it, with no depth. */
function flatten({ m11, m12, m14, m21, m22, m24, m41, m42, m44 }: DOMMatrix): DOMMatrix {
  return new DOMMatrix([m11, m12, 0, m14, m21, m22, 0, m24, 0, 0, 1, 0, m41, m42, 0, m44])
}

/** The turns of an element and its ancestors, each taken as about the element's centre. */
export function turnsOf(element: Element): { matrix: DOMMatrix; facesAway: boolean } {
  let matrix = new DOMMatrix()
  let scene = new DOMMatrix()
  let facesAway = false
  for (const each of [element, ...paintedAncestorsOf(element)].reverse()) {
    const style = getComputedStyle(each)
    const isInline = style.display === 'inline' && !native(each).matches('img,video,canvas,svg,iframe')
    const own = isInline ? new DOMMatrix() : ownMatrix(style)
    matrix = matrix.multiply(own)
    scene = scene.multiply(own)
    facesAway ||= style.backfaceVisibility === 'hidden' && !(scene.inverse().m33 > 0)
    if (style.transformStyle !== 'preserve-3d') [matrix, scene] = [flatten(matrix), new DOMMatrix()]
    if (each !== element && parseFloat(style.perspective))
      matrix = matrix.multiply(new DOMMatrix(`perspective(${style.perspective})`))
  }
  return { matrix: flatten(matrix), facesAway }
}

/** An element's box before any transform, and the matrix that leads from its corner to the viewport. */
export interface Placement {
  width: number
  height: number
  matrix: DOMMatrix
  /** It is at most moved and scaled, so its sides are the viewport's. */
  isUpright: boolean
}

export function placementOf(element: Element): Placement {
  const own = native(element as HTMLElement)
  const rect = rectOf(element)
  const turns = turnsOf(element).matrix
  const { a, b, c, d, m14, m24 } = turns
  const isUpright = !b && !c && !m14 && !m24 && a > 0 && d > 0
  const zoom = zoomOf(element)
  const width = isUpright ? (rect.width * turns.m44) / a : (own.offsetWidth ?? own.clientWidth) * zoom
  const height = isUpright ? (rect.height * turns.m44) / d : (own.offsetHeight ?? own.clientHeight) * zoom
  const centred = turns.translate(-width / 2, -height / 2)
  const corners = [0, 1, 2, 3].map((corner) =>
    centred.transformPoint({ x: (corner & 1) * width, y: (corner >> 1) * height }),
  )
  // Whatever the origins and translations were, the result must fill the element's bounding box.
  const least = (axis: 'x' | 'y'): number => Math.min(...corners.map((corner) => corner[axis] / corner.w))
  const matrix = new DOMMatrix().translate(rect.x - least('x'), rect.y - least('y')).multiply(centred)
  return { width, height, matrix, isUpright }
}

/**
 * Whether a mask can take an upright part out of an element. It would run along the lines of a broken one, turn
 * with a turned one, and take the place of its own. An animation cannot set a mask that needs a prefix.
 */
export function takesUprightMask(element: Element): boolean {
  return (
    getComputedStyle(element).maskImage === 'none' &&
    native(element).getClientRects().length === 1 &&
    placementOf(element).isUpright
  )
}
