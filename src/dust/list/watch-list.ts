import { native } from '../../basics/native'
import { viewOf } from '../../basics/scope'
import { createMutationObserver, outsideZone } from '../../basics/zone'
import { isElement } from '../../page/dom'
import { runningDust } from '../../page/running-dust'
import { mayShowDust } from '../flight/show'
import type { ListStyle } from './list-dust'
import { noteScrolls } from './places'
import { playChanges, type Motion } from './play-changes'
import { noteAnimations } from './script-animations'
import { noteScrollsInside, noteUnreadScrolls } from './scrolls'
import { childrenOf, measure, measureNearView, type Layout } from './slots'
import { followVisitor, isDragging } from './visitor-input'

/** Changed nodes below which no child can come into view from far away. */
const FEW = 8

/** A layout as it is seen, with a share of the way to it still to slide. */
function partway(layout: Layout, { slides, from }: Motion): Layout {
  const remaining = slides.remaining()
  const blend = (end: number, start: number): number => end + (start - end) * remaining
  const slots = new Map(layout.slots)
  for (const [child, start] of from.slots) {
    const end = slots.get(child)!
    slots.set(child, { ...end, x: blend(end.x, start.x), y: blend(end.y, start.y) })
  }
  return { slots, height: blend(layout.height, from.height), top: blend(layout.top, from.top) }
}

/** Gives a list's changes their dust and slides, until the result is called. At rest only observers are left. */
export function watchList(container: Element, style: ListStyle): () => void {
  const own = native(container)
  const view = viewOf(container)
  /** Nothing while the list is not rendered. */
  let layout: Layout | undefined
  let motion: Motion | undefined
  let hasBeenPainted = false

  function remeasure(): void {
    layout = own.getClientRects().length ? measure(container) : undefined
  }

  function stopSliding(): void {
    motion?.slides.cancel()
    motion = undefined
    runningDust().delete(settle)
  }

  function settle(): void {
    stopSliding()
    remeasure()
    noteScrolls(container)
    noteAnimations(container)
  }

  /** Whether a child has come, gone or moved. It reads no layout, as most changes are of something else. */
  function isRelevant({ target, type, addedNodes, removedNodes }: MutationRecord): boolean {
    const isKnown = (node: Node): boolean => !!layout?.slots.has(node as Element)
    const isChild = (node: Node): node is Element => isElement(node) && native(node).parentNode === container
    if (type === 'childList')
      return target === container && ([...addedNodes].some(isChild) || [...removedNodes].some(isKnown))
    return isChild(target) && (getComputedStyle(target).display === 'none') === isKnown(target)
  }

  function observeChildren(records: MutationRecord[]): void {
    for (const { addedNodes, removedNodes } of records.filter(({ target }) => target === container)) {
      for (const node of [...removedNodes, ...addedNodes].filter(isElement))
        resizes[native(node).parentNode === container ? 'observe' : 'unobserve'](node)
    }
  }

  function onChange(records: MutationRecord[]): void {
    observeChildren(records)
    if (!records.some(isRelevant)) return
    const before = layout && motion ? partway(layout, motion) : layout
    const waiting = motion?.slides.waiting()
    const changed = new Set(
      records.flatMap(({ target, addedNodes, removedNodes }) => [target, ...addedNodes, ...removedNodes]),
    )
    stopSliding()
    if (layout && changed.size < FEW && own.getClientRects().length)
      layout = measureNearView(container, layout, changed)
    else remeasure()
    // What fills an empty list before its first paint is its first render.
    const isWanted =
      style.duration && (hasBeenPainted || before?.slots.size) && !isDragging() && mayShowDust(view)
    if (before && layout && isWanted)
      motion = playChanges({ container, before, after: layout, records, waiting }, style, settle)
    if (motion?.slides.remaining()) runningDust().add(settle)
    else settle()
  }

  const mutations = createMutationObserver(onChange)
  const resizes = outsideZone(
    () =>
      new view.ResizeObserver((entries) => {
        hasBeenPainted = true
        for (const { target } of entries) if (target !== container) noteUnreadScrolls(target)
        if (!motion) settle()
      }),
  )
  const unfollow = followVisitor(view, container)
  const attributeFilter = ['hidden', 'style', 'class']
  mutations.observe(container, { childList: true, subtree: true, attributeFilter, attributeOldValue: true })
  for (const each of [container, ...childrenOf(container)]) resizes.observe(each)
  settle()
  noteScrollsInside(container)

  return () => {
    mutations.disconnect()
    resizes.disconnect()
    unfollow()
    stopSliding()
    layout = undefined
  }
}
