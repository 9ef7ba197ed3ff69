import { shared } from '../claims'
import { findChanges, type Changes } from './changes'
import { oldAttributes, takeDeparted } from './departures'
import * as dust from './list-dust'
import { noteClamping, oldPlaceOf, placeOf, scrolledSince, type Place } from './places'
import { createSlides, type Slides } from './slides'
import { measure, scaleOf, scrollersOf, type Layout } from './slots'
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

/** The slides of a change, and the slots and height that they start from. */
export interface Motion {
  slides: Slides
  from: Layout
}

/** Starts each child that is or was in view where it was seen. Gives the slots that this comes to. */
function slideChildren(
  { container, before, after }: Step,
  changes: Changes,
  was: Place,
  is: Place,
  slides: Slides,
): Layout['slots'] {
  const oldSlotOf = (child: Element): ReturnType<Layout['slots']['get']> =>
    before.slots.get(changes.renewed.get(child) ?? child)
  const movers = [...after.slots]
    .filter(([child, slot]) => is.shows(slot) || was.shows(oldSlotOf(child)))
    .map(([child]) => child)
  // While the list has its old height, its children may lie elsewhere than they will in the end.
  const { slots } = measure(container, movers)
  const [held, scale, scrolled] = [placeOf(container), scaleOf(container), scrolledSince(container)]
  for (const [child, slot] of slots) {
    const old = oldSlotOf(child)
    const [from, to] = [old && was.of(old), held.of(slot)]
    const by = from ? { x: (from.x - to.x) / scale, y: (from.y - to.y) / scale } : scrolled
    if (Math.hypot(by.x, by.y) > 0.5) slides.move(child, by)
    slots.set(child, { ...slot, x: slot.x + by.x, y: slot.y + by.y })
  }
  return slots
}

/** Gives a change its dust, and starts the slides. Gives nothing where the visitor sees no change. */
export function playChanges(step: Step, style: dust.ListStyle, onEnd: () => void): Motion | undefined {
  const { container, before, after, records, waiting } = step
  const grown = after.height - before.height
  const undoClamping = noteClamping(container)
  const is = placeOf(container)
  const was = oldPlaceOf(container, grown)
  const changes = findChanges(before, after)
  const left = changes.left.filter((child) => was.shows(before.slots.get(child)))
  const came = changes.came.filter((child) => is.shows(after.slots.get(child)))
  const replaced = [...changes.replaced].filter(([, old]) => was.shows(before.slots.get(old)))
  const count = left.length + came.length + replaced.length
  const allCount = changes.left.length + changes.came.length + changes.replaced.size
  for (const child of changes.came) shared().unseenBy.delete(child)

  // A virtual list swaps the rows that the visitor has scrolled away from for new ones.
  const isVirtual =
    allCount > changes.came.length && count === came.length && scrollersOf(container).some(hasJustScrolled)
  if (isVirtual) return
  if (allCount <= MOST_CHANGES)
    for (const child of changes.came) if (!came.includes(child)) dust.playComingNextFrame(child, style)
  if (allCount && !count && waiting === undefined) return

  const hasDust = count <= MOST_CHANGES
  const attributes = oldAttributes(records)
  const departures = (hasDust ? [...left, ...replaced.map(([, old]) => old)] : [])
    .filter((child) => !dust.hasOwnDust(child))
    .map((child) => ({ child, seenAt: was.of(before.slots.get(child)!), attributes: attributes.get(child) }))
  const looks = takeDeparted(container, before, departures, [...came, ...replaced.map(([child]) => child)])
  const gaps = hasDust ? left.map((child) => dust.playLeaving(container, child, looks.get(child), style)) : []
  for (const [child, old] of hasDust ? replaced : []) dust.playReplacing(child, old, looks.get(old), style)
  for (const child of hasDust ? came : []) dust.playComing(child, style)

  // Room for a new child cannot wait.
  const delay = count > left.length ? 0 : Math.max(waiting ?? 0, ...gaps)
  const slides = createSlides({ delay, duration: style.duration * SLIDE }, onEnd)
  slides.resize(container, grown)
  undoClamping()
  const slots = slideChildren(step, changes, was, is, slides)
  for (const { anchor } of looks.values()) anchor.ignoreScrollsSoFar()
  return { slides, from: { slots, height: before.height } }
}
