import { intersect, type Box } from '../../basics/box'
import { native } from '../../basics/native'
import { lineageOf } from '../../page/dom'
import { viewOf } from '../../basics/scope'
import { rectOf } from './rect'

/** Whether an element is the containing block even of those that are `position: fixed`. */
export function holdsFixed(style: CSSStyleDeclaration): boolean {
  const { transform, translate, rotate, scale, filter, perspective, backdropFilter, contain, willChange } =
    style
  return (
    [transform, translate, rotate, scale, filter, perspective, backdropFilter].some(
      (value) => value && value !== 'none',
    ) || /paint|layout|strict|content|transform/.test(contain + willChange)
  )
}

function contains(style: CSSStyleDeclaration, position: string): boolean {
  if (position !== 'fixed' && (position !== 'absolute' || style.position !== 'static')) return true
  return holdsFixed(style)
}

/** The ancestors that paint an element, the innermost first. A modal dialog or a popover escapes its own. */
export function paintedAncestorsOf(element: Element): Element[] {
  const lineage = lineageOf(element)
  const top = lineage.findIndex((each) => native(each).matches(':modal,:popover-open'))
  return lineage.slice(1, top < 0 ? undefined : top + 1)
}

/** The ancestor whose background is clipped to an element's text. No opacity, mask or clip of the element hides that. */
export function textPainterOf(element: Element): Element | undefined {
  return paintedAncestorsOf(element).find((each) => getComputedStyle(each).backgroundClip === 'text')
}

/** The ancestors that carry an element along as they scroll, and cut it off at their edges. */
export function carriersOf(element: Element): Element[] {
  const { documentElement } = native(native(element).ownerDocument)
  let { position } = getComputedStyle(element)
  const carriers = paintedAncestorsOf(element).filter((ancestor) => {
    const style = getComputedStyle(ancestor)
    if (ancestor === documentElement || !contains(style, position)) return false
    position = style.position
    return true
  })
  return position === 'fixed' ? carriers : [...carriers, documentElement]
}

export function windowBoxOf(element: Element): Box {
  const { innerWidth, innerHeight } = viewOf(element)
  return { left: 0, top: 0, right: innerWidth, bottom: innerHeight }
}

/** An element's box within its borders and scrollbars, in the viewport. */
export function paddingBoxOf(element: Element): Box {
  const own = native(element as HTMLElement)
  const rect = rectOf(element)
  if (!own.clientWidth || !own.offsetWidth || !own.offsetHeight) return rect
  const [across, down] = [rect.width / own.offsetWidth, rect.height / own.offsetHeight]
  const left = rect.left + own.clientLeft * across
  const top = rect.top + own.clientTop * down
  return { left, top, right: left + own.clientWidth * across, bottom: top + own.clientHeight * down }
}

/** The box from which a child of `parent` with this `position` is placed, in the viewport. */
export function containingBoxOf(parent: Element, position: string): Pick<Box, 'left' | 'top'> {
  const block = [parent, ...paintedAncestorsOf(parent)].find((each) =>
    contains(getComputedStyle(each), position),
  )
  const { scrollX, scrollY } = viewOf(parent)
  if (!block) return position === 'fixed' ? { left: 0, top: 0 } : { left: -scrollX, top: -scrollY }
  const { left, top } = paddingBoxOf(block)
  return { left: left - native(block).scrollLeft, top: top - native(block).scrollTop }
}

/** The part of the window that these carriers do not cut off. One that has left the page cuts nothing. */
export function clipOf(carriers: Element[], window: Box): Box {
  return carriers.reduce((box, carrier) => {
    const { overflowX, overflowY, contain, display } = getComputedStyle(carrier)
    const own = native(carrier)
    // The overflow of the root, and as a rule of the body, is that of the window.
    const isWindow =
      own.matches('html') ||
      (own.matches('body') && getComputedStyle(own.parentElement!).overflow === 'visible')
    const isContained = /paint|strict|content/.test(contain)
    const clips = (overflow: string): boolean => isContained || overflow !== 'visible'
    if (isWindow || /^(inline|contents|none|)$/.test(display) || !(clips(overflowX) || clips(overflowY)))
      return box
    if (!own.getClientRects().length) return box
    const { left, top, right, bottom } = paddingBoxOf(carrier)
    return intersect(box, {
      ...box,
      ...(clips(overflowX) && { left, right }),
      ...(clips(overflowY) && { top, bottom }),
    })
  }, window)
}
