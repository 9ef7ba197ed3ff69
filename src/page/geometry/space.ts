import { intersect, isEmpty, type Box } from '../../basics/box'
import { native } from '../../basics/native'
import { canShow } from '../can-show'
import { ancestryOf, paddingBox, type Ancestry, type LayoutReads } from './ancestry'
import { createHeaderCheck } from './headers'
import { IDENTITY, invert, transformBox, type Matrix } from './matrix'
import type { Scope, View } from '../scope'

/** Where an effect is on the screen. Without a wrapper, its pixels are the viewport's. */
export interface Space {
  /** The wrapper's padding box, in its own pixels. */
  box: Box
  /** The part of that which is in view. */
  area: Box
  /** Device pixels per pixel of the wrapper. */
  ratio: number
  toClient: Matrix
  toWrapper: Matrix
  /** The wrapper's `border-radius`. */
  radius: string
  /** That of the wrapper, or else of the root element. None where there is no layout. */
  ancestry: Ancestry | undefined
}

/** Device pixels of a canvas, 64 MB. A larger area is painted at a lower resolution. */
const MOST_CANVAS_PIXELS = 2 ** 24
const NOWHERE: Box = { left: 0, top: 0, right: 0, bottom: 0 }

function windowSpace(view: View): Space {
  const box = { left: 0, top: 0, right: view.innerWidth, bottom: view.innerHeight }
  return {
    box,
    area: box,
    ratio: 1,
    toClient: IDENTITY,
    toWrapper: IDENTITY,
    radius: '0px',
    ancestry: undefined,
  }
}

/** The part of the viewport that pinch zoom leaves on the screen, and the device pixels to each of its own. */
function screenOf(view: View): { box: Box; ratio: number } {
  const { visualViewport: visual, devicePixelRatio } = view
  if (!visual || visual.scale < 1.01) return { box: windowSpace(view).box, ratio: devicePixelRatio }
  // By way of the root, since Safari measures rects from this corner and the others from the layout viewport's.
  const root = native(view.document).documentElement.getBoundingClientRect()
  const left = root.left + visual.pageLeft
  const top = root.top + visual.pageTop
  const box = { left, top, right: left + visual.width, bottom: top + visual.height }
  return { box, ratio: devicePixelRatio * visual.scale }
}

/** How much a transform enlarges. A very uneven one is not given its full resolution along the short axis. */
function magnification({ a, b, c, d }: Matrix): number {
  return Math.min(Math.max(Math.hypot(a, b), Math.hypot(c, d)), 2 * Math.sqrt(Math.abs(a * d - b * c)))
}

function boundedRatio(ratio: number, { left, top, right, bottom }: Box): number {
  return Math.min(ratio, Math.sqrt(MOST_CANVAS_PIXELS / ((right - left) * (bottom - top)))) || 1
}

/** The result measures the space, and changes nothing on the page. `level` is the overlay's z-index. */
export function createRuler(scope: Scope): (reads: LayoutReads, level: number) => Space {
  const { view, wrapper } = scope
  if (!canShow(view)) return () => windowSpace(view)
  const headerBottom = createHeaderCheck(scope)

  return (reads, level) => {
    const screen = screenOf(view)
    const ancestry = ancestryOf(wrapper ?? native(view.document).documentElement, reads)
    if (!wrapper) {
      return {
        ...windowSpace(view),
        area: screen.box,
        ratio: boundedRatio(screen.ratio, screen.box),
        ancestry,
      }
    }

    const { box, toClient } = paddingBox(wrapper, ancestry)
    const toWrapper = invert(toClient)
    const room = intersect(screen.box, ancestry.clip)
    const shown = intersect(room, transformBox(toClient, box))
    if (!isEmpty(shown)) shown.top = headerBottom(shown, room.top, level, reads)
    const visible = intersect(box, transformBox(toWrapper, shown))
    const isShown = !isEmpty(shown) && !isEmpty(visible) && ancestry.style.visibility === 'visible'
    const area = isShown ? visible : NOWHERE
    const ratio = boundedRatio(screen.ratio * magnification(toClient), area)
    return { box, area, ratio, toClient, toWrapper, radius: ancestry.style.borderRadius, ancestry }
  }
}
