import { native } from '../../basics/native'
import { descendantsOf, OVERLAY_TAG, renderedParent } from '../dom'
import type { LayoutReads } from '../frame-loop'

/** Elements that show no children, or give them a meaning. */
const CANNOT_HOLD_OVERLAY =
  /^(img|video|audio|canvas|picture|svg|math|iframe|object|embed|input|textarea|select|progress|meter|details|table|t(head|body|foot|r|d|h)|caption|col(group)?)$/
/** Descendants whose z-index is looked at; bounds the cost on a large wrapper. */
const MOST_INSPECTED = 300

/** The node that takes the overlay when it goes inside. */
export function insideOf(wrapper: HTMLElement): HTMLElement | ShadowRoot {
  return native(wrapper).shadowRoot ?? wrapper
}

/** The last children of a node, the very last first, without any overlay. */
function lastChildrenOf(parent: HTMLElement | ShadowRoot, count: number): Element[] {
  const children: Element[] = []
  let child = native(parent).lastElementChild
  for (; child && children.length < count; child = native(child).previousElementSibling) {
    if (native(child).localName !== OVERLAY_TAG) children.push(child)
  }
  return children
}

/** The elements that a rule with `:last-child`, `:nth-last-child`, `:empty` or `:has` is likely to reach. */
function neighboursOf(wrapper: HTMLElement): Element[] {
  const inside = insideOf(wrapper)
  const last = lastChildrenOf(inside, 3)
  const around = [
    renderedParent(wrapper),
    native(wrapper).nextElementSibling,
    native(inside).firstElementChild,
  ]
  const all = [wrapper, ...last, ...(last[0] ? descendantsOf(last[0], 4) : []), ...around]
  return [...new Set(all)].filter(
    (element): element is Element => !!element && element.localName !== OVERLAY_TAG,
  )
}

/** Logical properties repeat physical ones, and a custom property shows only through another property. */
const REPEATS_ANOTHER = /^--|(^|-)(block|inline|start|end)(-|$)/
/** Properties that do not change how a box is painted. */
const NEVER_IN_A_BOX = /^(scroll|view|marker|stroke-|fill-|timeline|transition|animation-|caret|math|ruby)/

let propertyNames: string[] | undefined

function describeStyle(style: CSSStyleDeclaration): string {
  propertyNames ??= [...style].filter((name) => !REPEATS_ANOTHER.test(name) && !NEVER_IN_A_BOX.test(name))
  let description = ''
  for (const name of propertyNames) description += style[name as 'color']
  return description
}

function describe(element: Element): string {
  const parts = ['::before', '::after'].map((pseudo) => {
    const style = getComputedStyle(element, pseudo)
    return style.content === 'none' ? '' : describeStyle(style)
  })
  // A transition hides a change at first, but shows as an animation.
  return `${describeStyle(getComputedStyle(element))}${parts}${native(element).getAnimations().length}`
}

function isAnimated(element: Element): boolean {
  return [null, '::before', '::after'].some(
    (pseudo) => getComputedStyle(element, pseudo).animationName !== 'none',
  )
}

/** Whether an element can take the overlay as a child. An editor cannot, because it would save the overlay with its text. */
export function canHoldOverlay(wrapper: HTMLElement): boolean {
  const { localName, isContentEditable } = native(wrapper)
  return !CANNOT_HOLD_OVERLAY.test(localName) && isContentEditable === false
}

/**
 * Notes how a wrapper looks without the overlay. Call the result once the overlay is inside: it tells whether the look is the same.
 * Gives nothing if a neighbour is animated, because a trial could restart an animation that depends on `:last-child` or `:empty`.
 */
export function beginTrial(wrapper: HTMLElement, reads: LayoutReads): (() => boolean) | undefined {
  const neighbours = neighboursOf(wrapper)
  if (neighbours.some(isAnimated)) return
  const [before, after] = (reads.looks ??= [new Map(), new Map()])
  const look = (known: Map<Element, string>, element: Element): string =>
    known.get(element) ?? known.set(element, describe(element)).get(element)!
  for (const element of neighbours) look(before, element)
  return () => neighbours.every((element) => look(after, element) === before.get(element))
}

/**
 * The z-index that is just enough to show above a wrapper's content. Any higher, and the particles
 * would also cover a sticky header or a menu that covers the wrapper.
 */
export function topLevelIn(wrapper: HTMLElement): number {
  let top = 0
  for (const element of descendantsOf(wrapper, MOST_INSPECTED)) {
    if (native(element).offsetParent) top = Math.max(top, Number(getComputedStyle(element).zIndex) || 0)
  }
  return top
}
