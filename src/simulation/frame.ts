import type { Box } from '../basics/box'
import type { Point } from '../basics/point'

/** The one pointer that behaviours follow: the mouse or pen, the first finger, or the moving emitter. */
export interface Pointer extends Point {
  /** False while there is none, or it is over a quiet zone. It then keeps its last position. */
  active: boolean
  /** Whether a button is pressed, or a finger is on the screen. */
  down: boolean
  /** Whether it is a finger. */
  touch: boolean
  /** Pixels a second. */
  vx: number
  vy: number
  /** The rectangle of the link, button or `[data-bubbles-hover]` under it, and the text of a `data-bubbles-label` there. */
  over: Readonly<Hovered> | null
}

interface Hovered extends Box, Point {
  width: number
  height: number
  label?: string
  /** @internal Whether the page is dark under a label. */
  onDark?: boolean
}

/** A straight piece of one pointer's path. */
export interface Stroke {
  /** Which pointer. Its pieces follow on from each other, from frame to frame too. */
  id: number | string
  from: Point
  to: Point
  /** The path begins here: the pointer has just arrived. */
  first: boolean
  /** When the pointer was at `from` and at `to`, in shares of the frame's time. */
  start: number
  end: number
  /** The pointer's velocity, in pixels a second. */
  vx: number
  vy: number
  /** Autoplay drew it. A layer that leaves no trail then bursts along the way. */
  auto?: boolean
}

/** All that a layer knows of the page for one step, in the wrapper's pixels, with quiet zones cut out. */
export interface Frame {
  /** Seconds since the last frame. */
  dt: number
  /** The part of the wrapper that is in view. */
  area: Readonly<Box>
  pointer: Readonly<Pointer>
  strokes: readonly Stroke[]
  /** Clicks and taps. */
  taps: readonly Point[]
}

/** What the page has to say for one frame: the real pointers alone, in real time, with nothing cut out yet. */
export interface PageFrame extends Frame {
  quietZones: readonly Box[]
  /** Whether a real pointer is over the wrapper, be it in a quiet zone, and whether it has moved there. */
  presence: 'away' | 'still' | 'moving'
}

export const NO_POINTER: Readonly<Pointer> = {
  x: 0,
  y: 0,
  active: false,
  down: false,
  touch: false,
  vx: 0,
  vy: 0,
  over: null,
}
