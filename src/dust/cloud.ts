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
export interface Cloud extends Drawing {
  /** Pixels to the side of a mote. It never falls, so that dust is not dealt anew when another cloud ends. */
  cell: number
  /** Reads where the element is. Once it has gone, the dust scrolls with what was round it. */
  follow(): void
  /** Moves the front on by `dt` seconds. Gives the pixels of its sketch, or 0 once it is over. */
  advance(dt: number): number
  /** Gives the motes that are over an unreadable picture its colours. They turn neutral as they leave it. */
  tint(canvas: PixelCanvas): void
  /** Lets go of the element, as if the front were across. */
  cross(): void
}

export function createCloud(
  { element, duration, heading, gathers, onAcross }: Crossing,
  box: Box,
  ratio: number,
): Cloud {
  const own = native(element)
  const sketched = own.getBoundingClientRect()
  const finishSketch = beginSketch(element, box, ratio, gathers)
  const finishBackdrop = beginBackdrop(element)
  const ancestors = lineageOf(element).slice(1).map(native)
  /** Engines disagree on the box that cuts a link over two lines. So it is hidden whole, and its sketch stands in. */
  const isBroken = own.getClientRects().length > 1
  const wipe = own.animate(gathers ? CUT_AWAY : null, { duration: 1, fill: 'both' })
  /** CSS pixels that the element has moved since it was sketched: with no ancestor scrolled, and in the window. */
  let unscrolled = [0, 0]
  let moved = unscrolled
  let isGone = false
  let isAcross = false
  let seconds = 0
  let moment: Moment

  /** The work on pixels, which waits for the first frame so that the caller does not. */
  function begin(): Moment {
    const sketch = finishSketch()
    // Gathering is a dissolve from the other side, played backwards.
    const front = createFront(sketch, gathers ? [-heading[0], -heading[1]] : heading)
    const pace = ((gathers ? GATHERING_SPEED : 1) * duration) / front.run
    const cut = wipe.effect as KeyframeEffect
    cut.setKeyframes(isBroken ? CUT_AWAY : wipeOf(front, sketch, sketched))
    return { sketch, front, backdrop: finishBackdrop(), travelled: 0, pace, left: 0, top: 0, standsIn: false }
  }

  const cloud: Cloud = {
    cell: 1,

    follow() {
      const rect = own.getBoundingClientRect()
      const [scrollX, scrollY] = (['scrollLeft', 'scrollTop'] as const).map((axis) =>
        ancestors.reduce((sum, ancestor) => sum + ancestor[axis], 0),
      )
      isGone = isEmpty(rect)
      if (!isGone) unscrolled = [rect.x - sketched.x + scrollX, rect.y - sketched.y + scrollY]
      moved = [unscrolled[0] - scrollX, unscrolled[1] - scrollY]
    },

    advance(dt) {
      const { sketch, front } = (moment ??= begin())
      seconds += dt
      const share = gathers ? 1 - (seconds - GATHERING) / duration : seconds / duration
      moment.left = Math.round(sketch.left + moved[0] * ratio)
      moment.top = Math.round(sketch.top + moved[1] * ratio)
      moment.standsIn = isGone || isBroken
      moment.travelled = share * front.run
      if (!isAcross) wipe.currentTime = clamp(share, 0, 1)
      if (gathers ? share <= 0 : share >= 1) cloud.cross()
      return seconds < duration + (gathers ? GATHERING : LONGEST_FLIGHT) ? sketch.pixels.length : 0
    },

    claim: (canvas) => canvas.include(moment.left, moment.top, moment.sketch.width, moment.sketch.height),
    draw: (canvas) => drawMotes(canvas, moment, cloud.cell),

    tint(canvas) {
      const { sketch, left, top } = moment
      for (const paint of sketch.unreadable) canvas.tint(left - sketch.left, top - sketch.top, paint)
    },

    cross() {
      if (isAcross) return
      isAcross = true
      wipe.cancel()
      onAcross()
    },
  }

  // The frames turn it by hand, which keeps the element's edge and the dust together when one is late.
  wipe.pause()
  cloud.follow()
  return cloud
}
