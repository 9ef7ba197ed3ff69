import { native } from '../../basics/native'
import type { View } from '../../basics/scope'
import { OVERLAY_TAG } from '../dom'

/** Where on the page an overlay goes. */
export interface PageMountPoint {
  parent: HTMLElement
  /** Tells, once the overlay is there, whether the page is as it was. If not, the root element takes it. */
  isHarmless(): boolean
}

/** What a rule with `:last-child` could change. A transition hides a change at first, but shows as an animation. */
function describe(element: Element | null | undefined): string {
  if (!element || [OVERLAY_TAG, 'script'].includes(native(element).localName)) return ''
  const style = getComputedStyle(element)
  return `${[...style].map((name) => style.getPropertyValue(name))}${native(element).getAnimations().length}`
}

/** Whether the body would carry a fixed child along, or confine its z-index. */
function confinesFixedChild(body: Element): boolean {
  const { transform, filter, contain, willChange, isolation, zIndex } = getComputedStyle(body)
  return [transform, filter, contain, willChange, isolation, zIndex].some(
    (value) => value !== 'none' && value !== 'auto',
  )
}

/**
 * Chooses the overlay's parent, and changes nothing on the page. The end of the body comes first, because only there
 * does React 18 ignore an unknown node when it hydrates a whole document. If the body is hidden, is editable or would
 * confine the overlay, the parent is the root element.
 */
export function findPageMountPoint(view: View, inTopLayer: boolean): PageMountPoint {
  const { body, documentElement } = native(view.document)
  const canHold =
    body?.getClientRects().length && !body.isContentEditable && (inTopLayer || !confinesFixedChild(body))
  const last = canHold ? body.lastElementChild : null
  const before = describe(last)
  return { parent: canHold ? body : documentElement, isHarmless: () => describe(last) === before }
}
