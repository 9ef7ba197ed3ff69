import { intersect, isEmpty, overlaps, type Box } from '../../basics/box'
import { native } from '../../basics/native'
import { FRAMES, lineageOf, OVERLAY_TAG, renderedParent } from '../../page/dom'
import { areaOf, grow } from './boxes'
import { carriersOf, clipOf, windowBoxOf } from './containing'
import { generatedBoxes, pseudoBoxOf } from './generated'
import { rectOf } from './rect'

/** Elements round the subject whose boxes are looked at, the nearest first, and siblings on each side among them. */
const MOST_NEIGHBOURS = 500
const MOST_SIBLINGS = 25
/** Where in a box the pointer's hits are tried, as shares of its sides: the corners and the centre. */
const PROBES = [
  [0.02, 0.02],
  [0.98, 0.02],
  [0.5, 0.5],
  [0.02, 0.98],
  [0.98, 0.98],
]
/** Through a plain colour up to this opacity, as under a dialog's backdrop, the visitor can still read. */
const SEE_THROUGH = 0.6

export function alphaOf(color: string): number {
  return Number(/(?:^rgba.*,|\/) ([\d.]+)\)$/.exec(color)?.[1] ?? 1)
}

/** Whether a box with this style makes what is behind it hard to read. */
function obscures(style: CSSStyleDeclaration, opacity: number, hasPicture?: boolean): boolean {
  const filter = style.backdropFilter || style.getPropertyValue('-webkit-backdrop-filter') || 'none'
  const alpha = hasPicture || style.backgroundImage !== 'none' ? 1 : alphaOf(style.backgroundColor)
  return style.visibility === 'visible' && (filter === 'none' ? alpha * opacity > SEE_THROUGH : opacity > 0)
}

/** The elements near a subject in the tree, besides its ancestors and what it holds. */
function neighboursOf(lineage: Element[]): Element[] {
  const found = new Set<Element>()
  for (const each of lineage) {
    const { children = [] } = native(native(each).parentNode ?? each)
    for (const end of [children[0], children[children.length - 1]]) if (end && end !== each) found.add(end)
    for (const way of ['nextElementSibling', 'previousElementSibling'] as const) {
      let next = native(each)[way]
      for (let count = 0; next && count < MOST_SIBLINGS; count++, next = native(next)[way]) found.add(next)
    }
  }
  // A set's loop also visits what is added on the way.
  for (const each of found) {
    if (native(each).localName === OVERLAY_TAG) continue
    let child = (native(each).shadowRoot ?? native(each)).firstElementChild
    for (; child && found.size < MOST_NEIGHBOURS; child = native(child).nextElementSibling) found.add(child)
  }
  return [...found].filter((each) => !lineage.includes(each))
}

/** What the pointer would hit at a point, the topmost first, as seen from an element's own tree. */
function stackAt(element: Element, x: number, y: number): Element[] {
  return native(native(element).getRootNode() as Document).elementsFromPoint(x, y)
}

/** What lies over `floor` at points spread over a box. This finds a fixed header, wherever it is in the tree. */
export function hitsOver(floor: Element, { left, top, right, bottom }: Box): Element[] {
  const lineage = lineageOf(floor)
  return PROBES.flatMap(([across, down]) => {
    const stack = stackAt(floor, left + (right - left) * across, top + (bottom - top) * down)
    const floorAt = stack.findIndex((hit) => lineage.includes(hit))
    return stack.slice(0, Math.max(floorAt, 0))
  })
}

/** An element or pseudo-element that would hide a part of the subject if it lay over it. */
interface Suspect {
  element: Element
  pseudo?: string
  style: CSSStyleDeclaration
  box: Box
}

function suspectsIn(element: Element, lineage: Element[], rect: Box): Suspect[] {
  const own = native(element)
  const isAncestor = lineage.includes(element)
  const ownBox = own.getBoundingClientRect()
  const isModal = !isAncestor && own.matches(':modal,:popover-open')
  if (!isModal && !overlaps(grow(ownBox, 1), rect) && ownBox.height) return []
  const style = getComputedStyle(element)
  const opacity = lineageOf(element)
    .filter((each) => !lineage.includes(each))
    .reduce((product, each) => product * Number(getComputedStyle(each).opacity), 1)
  const window = windowBoxOf(element)
  const hasPicture = own.matches(`img,video,canvas,svg,${FRAMES}`)
  const found = generatedBoxes(element)
    .filter(
      ([, style]) =>
        /absolute|fixed/.test(style.position) && obscures(style, opacity * Number(style.opacity)),
    )
    .map(([pseudo, style]): Suspect => ({ element, pseudo, style, box: pseudoBoxOf(element, style) }))
  // Confetti, or a film of grain, that lies over the whole page hides none of it.
  const isDecoration =
    style.position === 'fixed' &&
    style.pointerEvents === 'none' &&
    (own.localName === 'canvas' || areaOf(ownBox) > 0.9 * areaOf(window)) &&
    alphaOf(style.backgroundColor) <= SEE_THROUGH &&
    (style.backdropFilter ?? 'none') === 'none'
  if (!isAncestor && !isDecoration && obscures(style, opacity, hasPicture))
    found.push({ element, style, box: rectOf(element) })
  const backdrop = isModal && getComputedStyle(element, '::backdrop')
  if (backdrop && obscures(backdrop, Number(backdrop.opacity))) return [{ element, style, box: window }]
  const clip = found.length ? clipOf(carriersOf(element), window) : window
  return found
    .map((each) => ({ ...each, box: intersect(each.box, clip) }))
    .filter(({ box }) => overlaps(grow(box, -1), rect))
}

/** Asks the browser which of the two is on top. Where it cannot say, a suspect that may well be counts as being. */
function liesOver({ element, pseudo, style, box }: Suspect, subject: Element, rect: Box): boolean {
  const { left, top, right, bottom } = intersect(box, rect)
  // The pointer is let through many a cover. An animation undoes that for a moment, and writes no attribute.
  const hittable = (target: Element, pseudoElement?: string): Animation =>
    native(target).animate({ pointerEvents: ['auto', 'auto'] }, { fill: 'both', pseudoElement })
  const holds = [
    style.pointerEvents === 'none' && hittable(element, pseudo),
    getComputedStyle(subject).pointerEvents === 'none' && hittable(subject),
  ]
  const stack = stackAt(subject, (left + right) / 2, (top + bottom) / 2)
  for (const hold of holds) if (hold) hold.effect = null
  const subjectAt = stack.findIndex((hit) => lineageOf(hit).includes(subject))
  // What is in another shadow tree is hit as its host.
  const tree = native(subject).getRootNode()
  const inTree = native(element).getRootNode() === tree || stack.includes(element)
  const hit = inTree ? element : lineageOf(element).find((each) => stack.includes(each))
  const suspectAt = hit ? stack.indexOf(hit) : -1
  if (subjectAt >= 0 && suspectAt >= 0) return suspectAt < subjectAt
  if (native(element).matches(':modal,:popover-open')) return true
  const isLater =
    pseudo === '::after' ||
    !!(native(subject).compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING)
  const isInModal = lineageOf(subject).some(
    (each) => native(each).matches(':modal,:popover-open') && !native(each).contains(element),
  )
  const level = parseInt(style.zIndex) || 0
  return !isInModal && style.position !== 'static' && (level > 0 || (isLater && level === 0))
}

/** The boxes in which something outside an element hides it: a header, a menu, a spoiler's cover. */
export function findCovers(subject: Element, visible: Box): Box[] {
  const rect = intersect(rectOf(subject), visible)
  if (isEmpty(rect)) return []
  const lineage = lineageOf(subject)
  const hits = hitsOver(subject, rect).filter((hit) => !lineageOf(hit).includes(subject))
  return [...new Set([...lineage.slice(1), ...hits, ...neighboursOf(lineage)])]
    .filter((element) => renderedParent(element) !== subject)
    .flatMap((element) => suspectsIn(element, lineage, rect))
    .filter((suspect) => liesOver(suspect, subject, rect))
    .map(({ box }) => box)
}

/** The boxes of the fixed and sticky things that lie over `floor` within a box, other than the subject's own. */
export function findPinnedCovers(floor: Element, box: Box, subject: Element): Box[] {
  const isPinned = (element: Element): boolean => /fixed|sticky/.test(getComputedStyle(element).position)
  const lineage = lineageOf(floor)
  return [...new Set(hitsOver(floor, box))]
    .filter((hit) => !lineageOf(hit).includes(subject))
    .filter((hit) => lineageOf(hit).some((each) => !lineage.includes(each) && isPinned(each)))
    .flatMap((hit) => suspectsIn(hit, lineage, box))
    .map((suspect) => suspect.box)
}
