import type { Box } from '../../basics/box'
import { containingBoxOf } from './containing'
import { rectOf } from './rect'

/** The whole styles of an element's `::before` and `::after`, where it has them. */
export function generatedBoxes(element: Element): [pseudo: string, style: CSSStyleDeclaration][] {
  return ['::before', '::after']
    .map((pseudo): [string, CSSStyleDeclaration] => [pseudo, getComputedStyle(element, pseudo)])
    .filter(([, { content, display }]) => content !== 'none' && content !== 'normal' && display !== 'none')
}

/** Where a `::before` or `::after` is, in the viewport. One in the flow counts as its whole element. */
export function pseudoBoxOf(element: Element, style: CSSStyleDeclaration): Box {
  const length = (name: string): number => parseFloat(style.getPropertyValue(name)) || 0
  if (!/absolute|fixed/.test(style.position)) return rectOf(element)
  const rim = (...sides: string[]): number =>
    style.boxSizing === 'border-box'
      ? 0
      : sides.reduce((sum, side) => sum + length(`padding-${side}`) + length(`border-${side}-width`), 0)
  const origin = containingBoxOf(element, style.position)
  const { e, f } = new DOMMatrix(style.transform.includes('%') ? '' : style.transform)
  const left = origin.left + length('left') + length('margin-left') + e
  const top = origin.top + length('top') + length('margin-top') + f
  return {
    left,
    top,
    right: left + length('width') + rim('left', 'right'),
    bottom: top + length('height') + rim('top', 'bottom'),
  }
}
