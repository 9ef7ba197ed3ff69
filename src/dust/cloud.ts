import { isEmpty, type Box } from '../basics/box'
import { clamp } from '../basics/clamp'
import { native } from '../basics/native'
import { lineageOf } from '../page/dom'
import { createFront, wipeOf, type Heading } from './front'
import { drawMotes, LONGEST_FLIGHT, type Moment } from './motes'
import type { Drawing, PixelCanvas } from './pixel-canvas'
import { backdropOf, sketchOf } from './sketch/sketch'

/** How many times faster dust gathers than it blows away, since the visitor is waiting for the element. */
const GATHERING_SPEED = 2.5
/** Seconds of gathering before the front sets out. */
const GATHERING = 0.4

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
  /** Pixels of its sketch. */
  readonly area: number
  /** Pixels to the side of a mote. It never falls, so that dust is not dealt anew when another cloud ends. */
  cell = 1
  readonly #crossing: Crossing
  readonly #moment: Moment
  readonly #ancestors: Element[]
  /** From the element's corner to the sketch's, and from the ancestors' scrolling to it, in the sketch's pixels. */
  readonly #fromElement: [number, number]
  #fromScroll: [number, number] = [0, 0]
  #wipe: Animation | undefined
  #seconds = 0

  constructor(crossing: Crossing, box: Box, ratio: number) {
    const { element, duration, heading, gathers } = crossing
    const rect = native(element).getBoundingClientRect()
    const sketch = sketchOf(element, box, ratio)
    const { left, top } = sketch
    // Gathering is a dissolve from the other side, played backwards.
    const front = createFront(sketch, gathers ? [-heading[0], -heading[1]] : heading)
    const pace = ((gathers ? GATHERING_SPEED : 1) * duration) / front.run
    this.area = sketch.pixels.length
    this.#crossing = crossing
    this.#moment = {
      sketch,
      front,
      backdrop: backdropOf(element),
      travelled: 0,
      pace,
      left,
      top,
      standsIn: false,
    }
    this.#ancestors = lineageOf(element).slice(1).map(native)
    this.#fromElement = [left - rect.x * ratio, top - rect.y * ratio]
    this.follow()
    // The frames turn it by hand, which keeps the element's edge and the dust together when one is late.
    this.#wipe = native(element).animate(wipeOf(front, sketch, rect), { duration: 1, fill: 'both' })
    this.#wipe.pause()
    this.#wipe.currentTime = Number(gathers)
  }

  get isOver(): boolean {
    const { duration, gathers } = this.#crossing
    return this.#seconds >= duration + (gathers ? GATHERING : LONGEST_FLIGHT)
  }

  /** Reads where the element is. Once it has gone, the dust scrolls with what was round it. */
  follow(): void {
    const moment = this.#moment
    const { ratio } = moment.sketch
    const rect = native(this.#crossing.element).getBoundingClientRect()
    const scrolled = (axis: 'scrollLeft' | 'scrollTop'): number =>
      this.#ancestors.reduce((sum, ancestor) => sum + ancestor[axis] * ratio, 0)
    const [scrollX, scrollY] = [scrolled('scrollLeft'), scrolled('scrollTop')]
    moment.standsIn = isEmpty(rect)
    if (!moment.standsIn) {
      const [x, y] = this.#fromElement
      this.#fromScroll = [rect.x * ratio + x + scrollX, rect.y * ratio + y + scrollY]
    }
    moment.left = Math.round(this.#fromScroll[0] - scrollX)
    moment.top = Math.round(this.#fromScroll[1] - scrollY)
  }

  /** Moves the front on by `dt` seconds. */
  advance(dt: number): void {
    const { duration, gathers } = this.#crossing
    const moment = this.#moment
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
