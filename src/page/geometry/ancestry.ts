import { intersect, type Box } from '../../basics/box'
import { native } from '../../basics/native'
import type { Matrix } from '../../basics/space'
import { renderedParent } from '../dom'
import type { LayoutReads } from '../frame-loop'
import { clientBox } from './client-box'
import { IDENTITY, multiply, placedAt, scaling, transformBox, transformPoint } from './matrix'

/** What an element and its ancestors together do to its content. Boxes are in the viewport. */
export interface Ancestry {
  style: CSSStyleDeclaration
  /** Turns, scales and zooms its pixels into the viewport's, with no shift. */
  axes: Matrix
  zoom: number
  opacity: number
  /** Their filters as one, the innermost first. Empty if there are none. */
  filter: string
  /** What clips the element itself. */
  clip: Box
  /** What clips its children: those in flow, absolute ones and fixed ones. */
  childClips: Record<'flow' | 'absolute' | 'fixed', Box>
  /** The z-index at which it stands among the root's layers, if it lies in a stacking context. */
  level: number | undefined
  /** Whether it stays put when the page scrolls. */
  pinned: boolean
  /** The dialog, popover or fullscreen element that holds it. */
  topLayer: Element | undefined
}

/** The ancestries that each frame has read, so that effects with common ancestors read them once. */
const readInFrame = new WeakMap<LayoutReads, Map<Element, Ancestry>>()

const EVERYWHERE: Box = { left: -1e9, top: -1e9, right: 1e9, bottom: 1e9 }
const ABOVE_ROOT: Omit<Ancestry, 'style'> = {
  axes: IDENTITY,
  zoom: 1,
  opacity: 1,
  filter: '',
  clip: EVERYWHERE,
  childClips: { flow: EVERYWHERE, absolute: EVERYWHERE, fixed: EVERYWHERE },
  level: undefined,
  pinned: false,
  topLayer: undefined,
}

/** An element's padding box: its size in its own pixels, and the way from those to the viewport. */
export function paddingBox(
  element: Element,
  { axes, zoom }: Pick<Ancestry, 'axes' | 'zoom'>,
): { box: Box; toClient: Matrix } {
  const { left, top, right, bottom } = clientBox(element, zoom)
  const { clientLeft, clientTop, clientWidth, clientHeight, offsetWidth, offsetHeight } = native(
    element as HTMLElement,
  )
  // An SVG element has no offset size, and an inline one no client size.
  const outerWidth = offsetWidth ?? clientWidth + 2 * clientLeft
  const outerHeight = offsetHeight ?? clientHeight + 2 * clientTop
  // Under any 2D transform, the centre of the bounding rect is the centre of the box.
  const centred = placedAt(axes, (left + right) / 2, (top + bottom) / 2)
  const corner =
    axes === IDENTITY
      ? { x: left + clientLeft, y: top + clientTop }
      : transformPoint(centred, clientLeft - outerWidth / 2, clientTop - outerHeight / 2)
  return {
    box: { left: 0, top: 0, right: clientWidth || outerWidth, bottom: clientHeight || outerHeight },
    toClient: placedAt(axes, corner.x, corner.y),
  }
}

/** The `rotate` property as a transform function. It is an angle, after an axis by name or as a vector. */
function rotateFunction(rotate: string): string {
  const parts = rotate.split(' ')
  return parts.length === 2 ? `rotate${parts[0]}(${parts[1]})` : `rotate${parts[1] ? '3d' : ''}(${parts})`
}

/** The element's own transform without its shift, or nothing if it has none. */
function ownAxes({ transform, rotate, scale }: CSSStyleDeclaration): Matrix | undefined {
  // Off the page, an element's computed values are all empty.
  const isSet = (value: string): boolean => !!value && value !== 'none'
  const functions = [
    isSet(rotate) ? rotateFunction(rotate) : '',
    isSet(scale) ? `scale(${scale.split(' ').slice(0, 2)})` : '',
    isSet(transform) ? transform : '',
  ].join('')
  if (!functions) return
  const { a, b, c, d } = new DOMMatrix(functions)
  return a === 1 && d === 1 && !b && !c ? IDENTITY : { a, b, c, d, e: 0, f: 0 }
}

/** What the element's own `overflow` lets through. The root's, and mostly the body's, belongs to the viewport. */
function overflowClip(
  element: Element,
  self: Pick<Ancestry, 'axes' | 'zoom' | 'style'>,
  parent?: Ancestry,
): Box {
  const { overflowX, overflowY } = self.style
  if (overflowX === 'visible' && overflowY === 'visible') return EVERYWHERE
  if (!parent || (native(element).localName === 'body' && parent.style.overflow === 'visible'))
    return EVERYWHERE
  const { box, toClient } = paddingBox(element, self)
  const { left, top, right, bottom } = transformBox(toClient, box)
  return {
    ...EVERYWHERE,
    ...(overflowX !== 'visible' && { left, right }),
    ...(overflowY !== 'visible' && { top, bottom }),
  }
}

export function ancestryOf(element: Element, reads: LayoutReads): Ancestry {
  if (!readInFrame.has(reads)) readInFrame.set(reads, new Map())
  const ancestries = readInFrame.get(reads)!
  const known = ancestries.get(element)
  if (known) return known
  const parentElement = renderedParent(element)
  const parent = parentElement && ancestryOf(parentElement, reads)
  const style = getComputedStyle(element)
  const { position, display, zIndex } = style
  const isOutOfFlow = position === 'fixed' || position === 'absolute'
  // The top layer escapes all that the ancestors do, apart from zoom.
  const isOnTop = isOutOfFlow && native(element).matches(':modal,:popover-open')
  const zoomAbove = parent?.zoom ?? 1
  const above = isOnTop
    ? { ...ABOVE_ROOT, axes: scaling(zoomAbove), topLayer: element }
    : (parent ?? ABOVE_ROOT)

  const hasBox = display !== 'contents' && (display !== 'inline' || native(element).clientWidth > 0)
  const own = hasBox ? ownAxes(style) : undefined
  const ownZoom = Number(style.zoom) || 1
  const ownOpacity = Number(style.opacity)
  const axes = multiply(multiply(above.axes, scaling(ownZoom)), own ?? IDENTITY)
  const zoom = zoomAbove * ownZoom

  const clip = above.childClips[isOutOfFlow ? position : 'flow']
  const ownClip = hasBox ? overflowClip(element, { axes, zoom, style }, parent) : EVERYWHERE
  const flow = ownClip === EVERYWHERE ? clip : intersect(clip, ownClip)
  const isStacked =
    display !== 'contents' &&
    (!!own || zIndex !== 'auto' || ownOpacity < 1 || position === 'fixed' || position === 'sticky')
  const ancestry: Ancestry = {
    style,
    axes,
    zoom,
    opacity: above.opacity * ownOpacity,
    // Those of the root reach an overlay outside by themselves.
    filter: (parent ? style.filter.replace('none', '') : '') + above.filter,
    clip,
    childClips: {
      flow,
      absolute: own || position !== 'static' ? flow : above.childClips.absolute,
      fixed: own ? flow : above.childClips.fixed,
    },
    level: above.level ?? (parent && isStacked ? Number(zIndex) || 0 : undefined),
    pinned: above.pinned || position === 'fixed',
    topLayer: above.topLayer,
  }
  ancestries.set(element, ancestry)
  return ancestry
}
