import { intersect, isEmpty, overlaps, type Box } from '../../basics/box'
import { native } from '../../basics/native'
import { isElement } from '../../page/dom'
import { isRendered, isText, renderedChildren } from '../copy/children'
import { alphaOf } from '../place/covers'
import { generatedBoxes, pseudoBoxOf } from '../place/generated'
import { ownMatrix } from '../place/placement'
import { gradientOf, type GradientPaint } from './gradient'
import { isReadable, shrink } from './picture'
import { wordsOf, writeWord } from './words'

// A sketch is drawn by hand, where the browser cannot paint a copy. It knows little CSS, so it writes a word only
// where nothing at all may be hiding it. Every other word is a bar of its colour.

/** `wash` writes no words, `words` paints no boxes, and `whole` does both. */
export type SketchKind = 'wash' | 'words' | 'whole'

/** Elements that one sketch looks at, and children of one element. */
const MOST_ELEMENTS = 500
const MOST_CHILDREN = 100
const HIDING = ['filter', 'clip-path', 'mask-image', '-webkit-mask-image', '-webkit-text-security']

/** What an element passes on to those inside it. */
interface Inherited {
  clip: Box
  opacity: number
  scale: number
  /** Nothing blurs, masks or turns it. */
  isPlain: boolean
  textGradient?: GradientPaint
}

/** Of many children, which are taken to run down the page, those that are in view. */
function childrenInView(children: Node[], { top, bottom }: Box): Node[] {
  if (children.length <= MOST_CHILDREN) return children
  const elements = children.filter(isElement)
  const firstBelow = (edge: 'top' | 'bottom', y: number): number => {
    let low = 0
    for (let high = elements.length; low < high;) {
      const middle = (low + high) >> 1
      if (native(elements[middle]).getBoundingClientRect()[edge] <= y) low = middle + 1
      else high = middle
    }
    return low
  }
  return elements.slice(firstBelow('bottom', top), firstBelow('top', bottom))
}

/** Sketches what lies in `view` of an element. Gives whether it wrote every word and drew every picture. */
export function sketch(
  context: CanvasRenderingContext2D,
  root: Element,
  view: Box,
  kind: SketchKind,
): boolean {
  const painted: { element?: Element; box: Box }[] = []
  /** Words come last, when all that could lie over them is known. */
  const writings: (() => void)[] = []
  let allowance = MOST_ELEMENTS
  let isWhole = true

  function within({ clip, opacity }: Inherited, paint: () => void): void {
    context.save()
    context.beginPath()
    context.rect(clip.left, clip.top, clip.right - clip.left, clip.bottom - clip.top)
    context.clip()
    context.globalAlpha = opacity
    paint()
    context.restore()
  }

  /** `share` is how much of the height it fills. */
  function wash({ x, y, width, height }: DOMRect, paint: GradientPaint, share: number = 0.6): void {
    isWhole = false
    context.globalAlpha *= 0.4
    context.fillStyle = paint
    context.fillRect(x, y + (height * (1 - share)) / 2, width, height * share)
    context.globalAlpha /= 0.4
  }

  function paintBox(element: Element, style: CSSStyleDeclaration, rect: DOMRect, own: Inherited): void {
    const fills =
      style.backgroundClip === 'text'
        ? []
        : [style.backgroundColor, gradientOf(context, style.backgroundImage, rect)]
    const isPicture = native(element).matches('img,video,canvas,svg,input,textarea,select')
    const { x, y, width, height } = rect
    if (!width || !height) return
    if (
      isPicture ||
      fills[1] ||
      (fills[0] && alphaOf(style.backgroundColor)) ||
      /url/.test(style.backgroundImage) ||
      (style.backdropFilter ?? 'none') !== 'none'
    )
      painted.push({ element, box: rect })
    if (kind === 'words') return
    context.beginPath()
    context.roundRect(
      x,
      y,
      width,
      height,
      Math.min(parseFloat(style.borderTopLeftRadius) * own.scale || 0, height),
    )
    for (const fill of fills) {
      context.fillStyle = fill ?? 'transparent'
      context.fill()
    }
    const canvas = element as HTMLCanvasElement
    if (kind === 'whole' && canvas.localName === 'canvas' && isReadable(canvas)) {
      isWhole = false
      context.clip()
      context.drawImage(shrink(canvas, width / 24, height / 24), x, y, width, height)
    } else if (isPicture) wash(rect, style.color)
  }

  function paintText(node: Text, parent: Element, style: CSSStyleDeclaration, own: Inherited): void {
    const ink = style.webkitTextFillColor
    const paint = (!alphaOf(ink) && own.textGradient) || ink
    const range = new Range()
    range.selectNode(node)
    if (kind === 'wash' || !own.isPlain)
      return void [...range.getClientRects()].forEach((line) => wash(line, paint))
    for (const word of wordsOf(node)) {
      const isCovered = painted.some(
        ({ element, box }) => !element?.contains(parent) && overlaps(box, word.rect),
      )
      context.fillStyle = paint
      if (isCovered || allowance < 0) wash(word.rect, paint)
      else writeWord(context, word, style, own.scale)
    }
  }

  function visit(element: Element, outer: Inherited): void {
    const style = getComputedStyle(element)
    const rect = native(element).getBoundingClientRect()
    if (!isRendered(element, style) || allowance-- < 0) return
    const { a, b, c, d, is2D } = ownMatrix(style)
    const isTurned = !is2D || b || c || a <= 0 || d <= 0
    const own: Inherited = {
      ...outer,
      opacity: outer.opacity * Number(style.opacity),
      scale: outer.scale * a * (Number(style.zoom) || 1),
      isPlain:
        outer.isPlain &&
        !isTurned &&
        style.clip === 'auto' &&
        HIDING.every((name) => /^(none|)$/.test(style.getPropertyValue(name))),
    }
    const isShown = style.visibility === 'visible'
    if (isShown)
      for (const box of native(element).getClientRects())
        within(own, () => paintBox(element, style, box, own))
    for (const [, pseudo] of generatedBoxes(element)) {
      isWhole &&= kind === 'words'
      if (/absolute|fixed/.test(pseudo.position)) painted.push({ box: pseudoBoxOf(element, pseudo) })
    }
    if (style.overflow !== 'visible' && style.display !== 'inline') own.clip = intersect(own.clip, rect)
    if (style.backgroundClip === 'text') own.textGradient = gradientOf(context, style.backgroundImage, rect)
    if (isEmpty(own.clip) || native(element).matches('svg,select,textarea')) return
    const children = renderedChildren(element, style)
    const inView = childrenInView(children, own.clip)
    if (inView.length < children.length) own.isPlain = isWhole = false
    if (inView.length > MOST_CHILDREN) {
      const { backgroundColor, color } = getComputedStyle(inView[0] as Element)
      return within(own, () => wash(rect, alphaOf(backgroundColor) ? backgroundColor : color, 1))
    }
    for (const child of inView) {
      if (!isText(child)) visit(child as Element, own)
      else if (isShown && /\S/.test(child.data))
        writings.push(() => within(own, () => paintText(child, element, style, own)))
    }
  }

  visit(root, { clip: view, opacity: 1, scale: 1, isPlain: true })
  for (const write of writings) write()
  return isWhole
}
