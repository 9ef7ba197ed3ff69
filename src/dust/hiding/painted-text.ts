// Text that an ancestor paints, with a gradient that is clipped to it, ignores its own opacity. A hole in a mask on
// that ancestor hides it, and unlike `visibility` leaves it there for the pointer, keys and screen readers.
import { native } from '../../basics/native'
import { createMutationObserver } from '../../basics/zone'
import { takesUprightMask } from '../place/placement'
import { scaleOf } from '../place/rect'
import { impose } from './impose'

/** Ems by which the ink of a word may reach past its ends, upright and in italics. */
const OVERHANG = 0.05
const ITALIC_OVERHANG = 0.15

/** Marks the animation that cuts a hole. */
export const HOLE = 'bubble-effect-hole'

/** A mask for `painter` with a hole where an element's ink is. */
function maskAround(element: Element, painter: Element): string {
  const corner = native(painter).getBoundingClientRect()
  const box = native(element).getBoundingClientRect()
  const scale = scaleOf(painter)
  const { fontSize, fontStyle, letterSpacing, lineHeight } = getComputedStyle(element)
  const em = parseFloat(fontSize)
  const overhang = em * (fontStyle === 'normal' ? OVERHANG : ITALIC_OVERHANG)
  const tightening = Math.max(-parseFloat(letterSpacing) || 0, 0)
  const range = new Range()
  range.selectNodeContents(element)
  const text = range.getClientRects().length ? range.getBoundingClientRect() : box
  const [left, right] = [box.left, box.right].map((x) => (x - corner.left) / scale)
  const [top, bottom] = [Math.min(box.top, text.top), Math.max(box.bottom, text.bottom)].map(
    (y) => (y - corner.top) / scale,
  )
  // Where lines are close, the tails of the one above hang into this one's box.
  const line = parseFloat(lineHeight)
  const isLowerLine = top > em / 2 && bottom - top < 1.5 * line
  const gap = (angle: number, from: number, to: number): string =>
    `linear-gradient(${angle}deg,#000 ${from}px,#0000 ${from}px ${to}px,#000 0)`
  return [
    gap(90, left - overhang, right + overhang + tightening),
    gap(180, isLowerLine ? Math.max(top, bottom - line) : top, bottom),
  ].join()
}

/** There is only one hole, and a mask would cut off the painter's glow. */
function canCutHole(element: Element, painter: Element): boolean {
  return (
    native(element).getClientRects().length === 1 &&
    getComputedStyle(painter).filter === 'none' &&
    takesUprightMask(painter)
  )
}

/** Hides the text that `painter` paints for an element, until the result is called. */
export function hidePaintedText(element: Element, painter: Element): () => void {
  let lift = (): void => {}

  function hide(): void {
    lift()
    lift = canCutHole(element, painter)
      ? impose(painter, { maskImage: maskAround(element, painter) }, HOLE)
      : impose(element, { visibility: 'hidden' })
  }

  const observer = createMutationObserver(hide)
  observer.observe(painter, { subtree: true, childList: true, characterData: true, attributes: true })
  hide()
  return () => {
    observer.disconnect()
    lift()
  }
}
