import { native } from '../../basics/native'
import type { Point } from '../../basics/point'
import { frameOf, scrollersOf } from './slots'

/** The animations by which a list moves from one layout into the next. They all keep one time. */
export interface Slides {
  /** Starts a list at the height that it had before it grew by so much. */
  resize(container: Element, grown: number): void
  /** Starts each child this far from its place. */
  move(offsets: Map<Element, Point>): void
  /** Has them all wait so many seconds before they set out. */
  postpone(seconds: number): void
  /** If they have yet to set out, they begin their wait again. */
  waitAnew(): void
  /** Reads the page as it will be when they are over. */
  atEnd(read: () => void): void
  /** The share of the way that is left. */
  remaining(): number
  /** Seconds until they set out. */
  waiting(): number
  cancel(): void
}

/** The last box in the nearest scroller round a list that has anything to scroll. */
function lastInScroller(container: Element): Element | undefined {
  const { scrollingElement, body } = native(native(container).ownerDocument)
  const scroller = scrollersOf(container)
    .slice(1)
    .filter(
      (each) =>
        each === scrollingElement || (each !== body && /auto|scroll/.test(getComputedStyle(each).overflowY)),
    )
    .find((each) => native(each).scrollHeight > native(each).clientHeight)
  const boxes = scroller ? [...native(scroller === scrollingElement ? body : scroller).children] : []
  return boxes.findLast(
    (box) => native(box).clientHeight && !/absolute|fixed/.test(getComputedStyle(box).position),
  )
}

/** A block's margin with that of its last child, which lies outside it only while its height is `auto`. */
function bottomMarginOf(block: Element): string | undefined {
  const last = native(block).lastElementChild
  const bottomOf = (element: Element): number => native(element).getBoundingClientRect().bottom
  if (!last || getComputedStyle(block).display !== 'block' || Math.abs(bottomOf(last) - bottomOf(block)) > 1)
    return
  return `${Math.max(...[block, last].map((each) => parseFloat(getComputedStyle(each).marginBottom)))}px`
}

/** `duration` is in seconds. */
export function createSlides(duration: number, onEnd: () => void): Slides {
  let delay = 0
  const animations: Animation[] = []

  function play(element: Element, keyframes: PropertyIndexedKeyframes): void {
    const timing = {
      delay: delay * 1000,
      duration: duration * 1000,
      easing: 'ease-in-out',
      fill: 'backwards',
    } as const
    const animation = native(element).animate(keyframes, timing)
    if (animations.push(animation) === 1) animation.onfinish = onEnd
  }

  function addMargin(element: Element, pixels: number): void {
    play(element, { marginBottom: [`${pixels}px`, '0px'], composite: 'add' })
  }

  return {
    resize(container, grown) {
      const frame = frameOf(container)
      const { display, height, alignContent, overflowY } = getComputedStyle(frame)
      if (Math.abs(grown) < 0.5 || !height.endsWith('px')) return
      // A scroller at its end would be pulled back by a list that is shorter for a moment.
      const last = grown > 0 && lastInScroller(container)
      // A table would share a height out among its rows.
      if (display.includes('table')) addMargin(frame, -grown)
      else {
        // Or a grid's rows would stretch to fill it, and a scrollbar would come and go.
        const packed = alignContent === 'normal' && /grid/.test(display) ? 'start' : alignContent
        const overflow =
          overflowY === 'auto' && frame.scrollHeight <= frame.clientHeight ? 'hidden' : overflowY
        const heights = [`${Math.max(parseFloat(height) - grown, 0)}px`, height]
        const margin = bottomMarginOf(frame)
        const held = { alignContent: [packed, packed], overflowY: [overflow, overflow] }
        // The least height is for a flex item, which would shrink to its content.
        play(frame, {
          height: heights,
          minHeight: heights,
          ...held,
          ...(margin && { marginBottom: [margin, margin] }),
        })
      }
      if (last) addMargin(last, grown)
    },
    move(offsets) {
      // Adding keeps a slide on the main thread, so it is only for a child with a `translate` of its own.
      const shifted = [...offsets.keys()].filter((child) => getComputedStyle(child).translate !== 'none')
      for (const [child, { x, y }] of offsets)
        play(child, {
          translate: [`${x}px ${y}px`, '0px 0px'],
          composite: shifted.includes(child) ? 'add' : 'replace',
        })
    },
    postpone(seconds) {
      delay = seconds
      for (const { effect } of animations) effect!.updateTiming({ delay: seconds * 1000 })
    },
    waitAnew() {
      if (Number(animations[0]?.currentTime) < delay * 1000)
        for (const animation of animations) animation.currentTime = 0
    },
    atEnd(read) {
      for (const { effect } of animations) effect!.updateTiming({ delay: 1 - duration * 1000 })
      read()
      for (const { effect } of animations) effect!.updateTiming({ delay: 0 })
    },
    remaining: () => 1 - (animations[0]?.effect?.getComputedTiming().progress ?? 1),
    waiting: () => (animations[0] ? Math.max(delay - Number(animations[0].currentTime) / 1000, 0) : 0),
    cancel() {
      for (const animation of animations.splice(0)) {
        animation.onfinish = null
        animation.cancel()
      }
    },
  }
}
