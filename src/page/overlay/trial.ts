import { native } from '../../basics/native'
import { descendantsOf, OVERLAY_TAG, renderedParent } from '../dom'
import type { LayoutReads } from '../frame-loop'

/** Elements that show no children, or give them a meaning. */
const NO_HOME =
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

let propertyNames: string[] | undefined

function describeStyle(style: CSSStyleDeclaration): string {
  // Logical properties, and prefixed ones but those of text, repeat others. The rest of these never show in a box.
  propertyNames ??= [...style].filter(
    (name) =>
      !/^-(?!webkit-(text|line-c))|(^|-)(block|inline|start|end)(-|$)|^(scroll|view|marker|stroke-|fill-|timeline|transition|animation-|caret|math|ruby)/.test(
        name,
      ),
  )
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

/** Whether an element shows a child. An editor would, but would also save it. */
export function canHoldOverlay(wrapper: HTMLElement): boolean {
  const { localName, isContentEditable } = native(wrapper)
  return !NO_HOME.test(localName) && isContentEditable === false
}

/**
 * Notes how a wrapper looks without an overlay. The result tells, once that is inside, whether all is as it was.
 * There is none where it must not even be tried: an animation that hangs on `:last-child` or `:empty` would start again.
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
