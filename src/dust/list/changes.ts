import { native } from '../../basics/native'
import { contentOf, isSameContent } from '../hiding/content'
import type { Layout } from './slots'

/** What the app has done to a list, in the visitor's terms. */
export interface Changes {
  left: Element[]
  came: Element[]
  /** Those that came in the place of one that left, with that one. */
  replaced: Map<Element, Element>
  /** Those that came with the look of one that left, as when a server sends the whole list anew, with that one. */
  renewed: Map<Element, Element>
}

/** Children that left and came at once, beyond which they are not compared with each other. */
const MOST_COMPARED = 500

function onlyIn(layout: Layout, other: Layout): Element[] {
  return [...layout.slots.keys()].filter((child) => !other.slots.has(child))
}

/** Groups the children that only one layout has, by the child before them that both have. */
function gapsOf(
  { slots }: Layout,
  isKept: (child: Element) => Element | false | undefined,
): Map<Element | undefined, Element[]> {
  const gaps = new Map<Element | undefined, Element[]>()
  let previous: Element | undefined
  for (const child of slots.keys()) {
    const kept = isKept(child)
    if (kept) previous = kept
    else if (gaps.has(previous)) gaps.get(previous)!.push(child)
    else gaps.set(previous, [child])
  }
  return gaps
}

function findRenewed(left: Element[], came: Element[]): Map<Element, Element> {
  const renewed = new Map<Element, Element>()
  if (left.length + came.length > MOST_COMPARED) return renewed
  const unmatched = new Map(left.map((child) => [child, contentOf(child)]))
  for (const child of came) {
    const content = contentOf(child)
    for (const [old, oldContent] of unmatched) {
      const isAlike = content.text ? isSameContent(content, oldContent) : native(child).isEqualNode(old)
      if (!isAlike) continue
      renewed.set(child, old)
      unmatched.delete(old)
      break
    }
  }
  return renewed
}

export function findChanges(before: Layout, after: Layout): Changes {
  const [allLeft, allCame] = [onlyIn(before, after), onlyIn(after, before)]
  if (!allLeft.length || !allCame.length)
    return { left: allLeft, came: allCame, replaced: new Map(), renewed: new Map() }
  const renewed = findRenewed(allLeft, allCame)
  const reused = new Set(renewed.values())
  const emptied = gapsOf(before, (child) => (after.slots.has(child) || reused.has(child)) && child)
  const filled = gapsOf(after, (child) => (before.slots.has(child) ? child : renewed.get(child)))
  const replaced = new Map<Element, Element>()
  for (const [gap, came] of filled) {
    const left = emptied.get(gap) ?? []
    const count = Math.min(left.length, came.length)
    const gone = left.splice(0, count)
    came.splice(0, count).forEach((child, index) => replaced.set(child, gone[index]))
  }
  return { left: [...emptied.values()].flat(), came: [...filled.values()].flat(), replaced, renewed }
}
