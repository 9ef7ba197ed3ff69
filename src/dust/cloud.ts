import { isEmpty, type Box } from '../basics/box'
import { clamp } from '../basics/clamp'
import { native } from '../basics/native'
import { lineageOf } from '../page/dom'
import { createFront, wipeOf, type Heading } from './front'
import { drawMotes, LONGEST_FLIGHT, type Moment } from './motes'
import type { Drawing, PixelCanvas } from './pixel-canvas'
import { beginBackdrop, beginSketch } from './sketch/sketch'

/** How many times faster dust gathers than it blows away, since the visitor is waiting for the element. */
const GATHERING_SPEED = 2.5
/** Seconds of gathering before the front sets out. */
const GATHERING = 0.4
const CUT_AWAY = { clipPath: ['inset(50%)', 'inset(50%)'] }

export interface Crossing {
  element: Element
  /** Seconds. */
  duration: number
  heading: Heading
  /** Whether the dust comes together. */
  gathers: boolean
  /** Called when the front is across, or the cloud is ended before that. */
  onAcross(): void
}

/** The dust of one element, and the animation that cuts the element away where the dust has taken over. */
export class Cloud implements Drawing {
  /** Pixels to the side of a mote. It never falls, so that dust is not dealt anew when another cloud ends. */
  cell = 1
  readonly #crossing: Crossing
  readonly #ancestors: Element[]
  /** The element's, when it was sketched. */
  readonly #rect: DOMRect
  /** The work on pixels, which waits for the first frame so that the caller does not. */
  readonly #begin: () => Moment
  #moment!: Moment
  /** CSS pixels that the element has moved since it was sketched: in the window, and with no ancestor scrolled. */
  #moved = [0, 0]
  #movedUnscrolled = [0, 0]
  /** Engines disagree on the box that cuts a link over two lines. So it is hidden whole, and its sketch stands in. */
  readonly #isBroken: boolean
  #isGone = false
  #wipe: Animation | undefined
  #seconds = 0

  constructor(crossing: Crossing, box: Box, ratio: number) {
    const { element, duration, heading, gathers } = crossing
    const finishSketch = beginSketch(element, box, ratio, gathers)
    const finishBackdrop = beginBackdrop(element)
    this.#crossing = crossing
    this.#rect = native(element).getBoundingClientRect()
    this.#isBroken = native(element).getClientRects().length > 1
    this.#ancestors = lineageOf(element).slice(1).map(native)
    this.follow()
    const wipe = native(element).animate(gathers ? CUT_AWAY : null, { duration: 1, fill: 'both' })
    // The frames turn it by hand, which keeps the element's edge and the dust together when one is late.
    wipe.pause()
    this.#wipe = wipe
    this.#begin = () => {
      const sketch = finishSketch()
      // Gathering is a dissolve from the other side, played backwards.
      const front = createFront(sketch, gathers ? [-heading[0], -heading[1]] : heading)
      const pace = ((gathers ? GATHERING_SPEED : 1) * duration) / front.run
      const cut = wipe.effect as KeyframeEffect
      cut.setKeyframes(this.#isBroken ? CUT_AWAY : wipeOf(front, sketch, this.#rect))
      return {
        sketch,
        front,
        backdrop: finishBackdrop(),
        travelled: 0,
        pace,
        left: 0,
        top: 0,
        standsIn: false,
      }
    }
  }

  /** Pixels of its sketch, once it has advanced. */
  get area(): number {
    return this.#moment.sketch.pixels.length
  }

  get isOver(): boolean {
    const { duration, gathers } = this.#crossing
    return this.#seconds >= duration + (gathers ? GATHERING : LONGEST_FLIGHT)
  }

  /** Reads where the element is. Once it has gone, the dust scrolls with what was round it. */
  follow(): void {
    const rect = native(this.#crossing.element).getBoundingClientRect()
    const [scrollX, scrollY] = (['scrollLeft', 'scrollTop'] as const).map((axis) =>
      this.#ancestors.reduce((sum, ancestor) => sum + ancestor[axis], 0),
    )
    this.#isGone = isEmpty(rect)
    if (!this.#isGone)
      this.#movedUnscrolled = [rect.x - this.#rect.x + scrollX, rect.y - this.#rect.y + scrollY]
    this.#moved = [this.#movedUnscrolled[0] - scrollX, this.#movedUnscrolled[1] - scrollY]
  }

  /** Moves the front on by `dt` seconds. */
  advance(dt: number): void {
    const { duration, gathers } = this.#crossing
    const moment = (this.#moment ??= this.#begin())
    const { left, top, ratio } = moment.sketch
    moment.left = Math.round(left + this.#moved[0] * ratio)
    moment.top = Math.round(top + this.#moved[1] * ratio)
    moment.standsIn = this.#isGone || this.#isBroken
    this.#seconds += dt
    const share = gathers ? 1 - (this.#seconds - GATHERING) / duration : this.#seconds / duration
    moment.travelled = share * moment.front.run
    if (this.#wipe) this.#wipe.currentTime = clamp(share, 0, 1)
    if (gathers ? share <= 0 : share >= 1) this.cross()
  }

  claim(canvas: PixelCanvas): void {
    const { left, top, sketch } = this.#moment
    canvas.include(left, top, sketch.width, sketch.height)
  }

  draw(canvas: PixelCanvas): void {
    drawMotes(canvas, this.#moment, this.cell)
  }

  /** Gives the motes that are over an unreadable picture its colours. They turn neutral as they leave it. */
  tint(canvas: PixelCanvas): void {
    const { sketch, left, top } = this.#moment
    for (const paint of sketch.unreadable) canvas.tint(left - sketch.left, top - sketch.top, paint)
  }

  /** Lets go of the element, as if the front were across. */
  cross(): void {
    if (!this.#wipe) return
    this.#wipe.cancel()
    this.#wipe = undefined
    this.#crossing.onAcross()
  }
}
