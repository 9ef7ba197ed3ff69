import { overlaps, type Box } from '../../basics/box'
import { native } from '../../basics/native'
import { isElement } from '../../page/dom'
import { CLEAR, paintBox, traceOutline } from './boxes'
import { gradientOf, type GradientPaint } from './gradient'
import type { Subject, UnreadablePicture } from './subject'
import { paintShape } from './svg'
import { paintField, paintIcon, paintWash, paintWords } from './text'

/** Elements and pieces of text that one sketch looks at closely. The rest is a wash of colour. */
const MOST_DETAILS = 400
/** Children beyond which those in view are found by bisection. */
const MANY_CHILDREN = 100
/** The children of these are not shown where they stand. */
const UNSHOWN_CHILDREN = /^(defs|symbol|clipPath|mask|pattern|marker|canvas|video|iframe)$/

/** The children as rendered: those of a shadow root, or the nodes that a slot shows. */
function childrenOf(element: Element): ArrayLike<Node> {
  const slotted = (element as HTMLSlotElement).assignedNodes?.()
  return slotted?.length ? slotted : (element.shadowRoot ?? element).childNodes
}

/** In children that run down the page, the index of the first one whose `edge` is below `y`. */
function firstBelow(children: ArrayLike<Node>, edge: 'top' | 'bottom', y: number): number {
  let low = 0
  for (let high = children.length; low < high;) {
    const middle = (low + high) >> 1
    const node = children[middle]
    const element = isElement(node) ? node : (node as Text).nextElementSibling
    if (element && native(element).getBoundingClientRect()[edge] <= y) low = middle + 1
    else high = middle
  }
  return low
}

function scaleOf(element: Element, { width, height }: DOMRect): number | undefined {
  const { offsetWidth, offsetHeight } = element as HTMLElement
  if (!offsetWidth) return (element as SVGGraphicsElement).getScreenCTM?.()?.a
  // An offset is rounded to whole pixels, which is not a scale.
  return Math.abs(width - offsetWidth) <= 1 ? 1 : Math.min(width / offsetWidth, height / offsetHeight)
}

/**
 * Paints a rough copy of what is in `view` of an element. Gives the pictures that it could not copy. One that
 * `isArriving` may be at the start of a fade of its own, and is painted as at the end.
 */
export function paintTree(
  context: CanvasRenderingContext2D,
  root: Element,
  view: Box,
  isArriving?: boolean,
): UnreadablePicture[] {
  let details = MOST_DETAILS
  const unreadable: UnreadablePicture[] = []
  const spend = (): boolean => details-- > 0

  function paintChildren(subject: Subject, isShown: boolean, textGradient?: GradientPaint): void {
    const children = childrenOf(subject.element)
    const isLong = children.length > MANY_CHILDREN
    const first = isLong ? Math.max(firstBelow(children, 'bottom', view.top) - 1, 0) : 0
    const end = isLong ? firstBelow(children, 'top', view.bottom) : children.length
    const stride = isLong ? Math.ceil((2 * (end - first)) / details) : 1
    if (stride > 1) paintWash(subject, subject.rect)
    for (let index = first; index < end; index += stride) {
      const child = children[index]
      if (isElement(child)) paintElement(child, subject.scale, textGradient)
      else if (isShown && child.nodeType === Node.TEXT_NODE) paintWords(subject, child as Text, view, spend)
    }
  }

  function paintElement(node: Element, outerScale: number, textGradient?: GradientPaint): void {
    const element = native(node)
    const rect = element.getBoundingClientRect()
    // What has no size of its own may still hold something that shows.
    if (rect.width && rect.height && !overlaps(rect, view)) return
    const style = getComputedStyle(node)
    if (style.display !== 'contents' && !(element.checkVisibility?.() ?? element.getClientRects().length))
      return
    const subject = { context, element, style, rect, unreadable, scale: scaleOf(element, rect) || outerScale }
    const isShown = style.visibility === 'visible'
    const isSvg = !!(element as SVGElement).ownerSVGElement
    const hasTime = spend()

    context.save()
    context.globalAlpha *= Number(style.opacity) || (isArriving && node === root ? 1 : 0)
    if (isShown && isSvg) paintShape(subject)
    // An inline element has a box on each of its lines.
    else if (isShown) for (const rect of element.getClientRects()) paintBox({ ...subject, rect })
    const isField = /^(input|select|textarea)$/.test(element.localName)
    if (isField || (style.overflow !== 'visible' && style.display !== 'inline')) {
      traceOutline(subject)
      context.clip()
    }
    if (style.backgroundClip === 'text') textGradient = gradientOf(context, style.backgroundImage, rect)
    const ink = isSvg ? style.fill : style.webkitTextFillColor
    context.fillStyle = (ink === CLEAR && textGradient) || ink

    if (isField) {
      if (isShown) paintField(subject)
    } else if (!childrenOf(element).length) {
      if (isShown && hasTime) paintIcon(subject, node)
    } else if (!UNSHOWN_CHILDREN.test(element.localName)) {
      if (hasTime && details > 0)
        paintChildren(subject, isShown && !element.matches('details:not([open])'), textGradient)
      else if (isShown) paintWash(subject, rect)
    }
    context.restore()
  }

  paintElement(root, 1)
  return unreadable
}
