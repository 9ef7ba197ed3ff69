import type { Point } from '../../basics/point'
import { shared } from '../claims'
import { scaleOf } from '../place/rect'
import { findChanges, type Changes } from './changes'
import { oldAttributes, takeDeparted } from './departures'
import * as dust from './list-dust'
import { growthSeen, noteClamping, noteScrolls, placeOf, scrolledSince, type Place } from './places'
import { createSlides, type Slides } from './slides'
import { measure, scrollersOf, type Layout, type Slot } from './slots'
import { hasJustScrolled } from './visitor-input'

/** Changes in view at once, beyond which a list only slides. */
const MOST_CHANGES = 20
/** Share of a list's duration that a slide takes. */
const SLIDE = 0.55

/** One change of a list. */
export interface Step {
  container: Element
  /** As the visitor last saw it, which may be in the middle of a slide. */
  before: Layout
  after: Layout
  records: MutationRecord[]
  /** Where an earlier slide was cut short, the seconds that it had yet to wait. */
  waiting: number | undefined
}

/** The changes that are in view. Each replaced child comes with the one that it replaces. */
interface SeenChanges {
  left: Element[]
  came: Element[]
  replaced: [Element, Element][]
}

/** The slides of a change, and the slots and height that they start from. */
export interface Motion {
  slides: Slides
  from: Layout
}

/** A sliding height costs a layout in every frame, and in a long list nothing may show of it. */
function showsResizing({ container, before, after }: Step, is: Place): boolean {
  const hasMoved = Math.abs(after.top - before.top) > 0.5 || scrolledSince(container).y !== 0
  return hasMoved || !is.endsFarBelow(Math.min(before.height, after.height))
}

/** Starts each child that is or was in view where it was seen. Gives the slots that this comes to. */
function slideChildren(step: Step, changes: Changes, was: Place, is: Place, slides: Slides): Layout['slots'] {
  const { container, before, after } = step
  const oldSlotOf = (child: Element): Slot | undefined =>
    before.slots.get(changes.renewed.get(child) ?? child)
  const movers: Element[] = []
  after.slots.forEach((slot, child) => {
    const old = oldSlotOf(child)
    // A child far from the view has kept its very slot.
    if (slot !== old && (is.shows(slot) || was.shows(old))) movers.push(child)
  })
  // While the list has its old height, its children may lie elsewhere than they will in the end.
  const { slots } = measure(container, movers)
  const [held, scale] = [placeOf(container), scaleOf(container)]
  const offsets = new Map<Element, Point>()
  for (const [child, slot] of slots) {
    const old = oldSlotOf(child)
    // A new child stays in its place. Below that it would lengthen a scroller, which would no longer be at its end.
    const [from, to] = [old ? was.of(old) : held.of(slot), held.of(slot)]
    const by = { x: (from.x - to.x) / scale, y: (from.y - to.y) / scale }
    if (Math.hypot(by.x, by.y) > 0.5) offsets.set(child, by)
    slots.set(child, { ...slot, x: slot.x + by.x, y: slot.y + by.y })
  }
  // After the slides have begun, this would cost another layout.
  noteScrolls(container)
  slides.move(offsets)
  return slots
}

/** Plays the dust of the changes in view. Gives the seconds for which their gaps should stay open. */
function playDust(step: Step, seen: SeenChanges, was: Place, slides: Slides, style: dust.ListStyle): number {
  const { container, before, records } = step
  const { left, came, replaced } = seen
  const attributes = oldAttributes(records)
  const departures = [...left, ...replaced.map(([, old]) => old)]
    .filter((child) => !dust.hasOwnDust(child))
    .map((child) => ({ child, seenAt: was.of(before.slots.get(child)!), attributes: attributes.get(child) }))
  const looks = takeDeparted(container, before, departures, [...came, ...replaced.map(([child]) => child)])
  const gaps = left.map((child) => dust.playLeaving(container, child, looks.get(child), style))
  // Dust sets out only when its picture is painted, and the gap must not close under it before.
  void Promise.allSettled([...looks.values()].map((look) => look.picture())).then(slides.waitAnew)
  for (const [child, old] of replaced) dust.playReplacing(child, old, looks.get(old), style)
  // A list that is still too short for a new child would cut its look off.
  if (came.length) slides.atEnd(() => came.forEach((child) => dust.playComing(child, style)))
  return Math.max(0, ...gaps)
}

/** Gives a change its dust, and starts the slides. Gives nothing where the visitor sees no change. */
export function playChanges(step: Step, style: dust.ListStyle, onEnd: () => void): Motion | undefined {
  const { container, before, after, waiting } = step
  const slides = createSlides(style.duration * SLIDE, onEnd)
  const undoClamping = noteClamping(container)
  const is = placeOf(container)
  // With its old height the list is back where it was, even if it stands on its bottom edge.
  if (showsResizing(step, is)) slides.resize(container, growthSeen(container, after.height - before.height))
  const was = placeOf(container, scrolledSince(container))
  const changes = findChanges(before, after)
  const seen: SeenChanges = {
    left: changes.left.filter((child) => was.shows(before.slots.get(child))),
    came: changes.came.filter((child) => is.shows(after.slots.get(child))),
    replaced: [...changes.replaced].filter(([, old]) => was.shows(before.slots.get(old))),
  }
  const count = seen.left.length + seen.came.length + seen.replaced.length
  const allCount = changes.left.length + changes.came.length + changes.replaced.size
  for (const child of changes.came) shared().unseenBy.delete(child)

  // A virtual list swaps the rows that the visitor has scrolled away from for new ones.
  const hasOnlyLeftUnseen = allCount > changes.came.length && count === seen.came.length
  if (hasOnlyLeftUnseen && scrollersOf(container).some(hasJustScrolled)) return void slides.cancel()
  if (allCount <= MOST_CHANGES)
    for (const child of changes.came) if (!seen.came.includes(child)) dust.playComingNextFrame(child, style)
  if (allCount && !count && waiting === undefined) return void slides.cancel()

  undoClamping()
  const gap = count <= MOST_CHANGES ? playDust(step, seen, was, slides, style) : 0
  undoClamping()
  const slots = slideChildren(step, changes, was, is, slides)
  // Room for a new child cannot wait.
  if (count === seen.left.length) slides.postpone(Math.max(waiting ?? 0, gap))
  return { slides, from: { ...before, slots } }
}
