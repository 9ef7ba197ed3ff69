import { isEmpty } from '../../basics/box'
import { warnOnce } from '../../basics/messages'
import { native } from '../../basics/native'
import { descendantsOf } from '../../page/dom'
import type { Drawing } from '../pixel-canvas'
import { beginSketch, visibleBoxOf } from '../sketch/sketch'
import {
  cutGrains,
  grainSize,
  moveGrain,
  pushGrains,
  REACH,
  type Grain,
  type Grains,
  type Sweep,
} from './grains'

/** Descendants whose styles are compared from frame to frame. */
const WATCHED = 30
/** Grains by which the band widens or narrows at once, since each new mask has the browser paint the element again. */
const BAND_STEP = 24

/** One element as grains. Only the upright band in which any are away from home is drawn; the rest stays real. */
export interface Heap extends Drawing {
  /** What `lookOf` gave when it was sketched. */
  look: string
  grains: Grains
  /** Gives whether any grain is away from home. */
  step(dt: number, sweeps: Sweep[]): boolean
  /** Gives all of the real element back. */
  uncover(): void
}

/** Changes whenever the element must be sketched anew: with its text, font, colours or place. */
export function lookOf(element: Element): string {
  const styles = [element, ...descendantsOf(element, WATCHED)].map((each) => {
    const { color, background, fill, fontFamily, fontSize, fontWeight, textDecoration, visibility } =
      getComputedStyle(each)
    return [color, background, fill, fontFamily, fontSize, fontWeight, textDecoration, visibility]
  })
  const { outerHTML, ownerDocument } = native(element)
  return JSON.stringify([
    styles,
    outerHTML,
    ownerDocument.fonts.status,
    native(element).getBoundingClientRect(),
  ])
}

/** Gives nothing for an element that is out of view. */
export function createHeap(
  element: Element,
  ratio: number,
  random: () => number,
  earlier?: Grains,
): Heap | undefined {
  const box = visibleBoxOf(element, REACH)
  if (isEmpty(box)) return
  const sketch = beginSketch(element, box, ratio)()
  const { left, top } = sketch
  const size = grainSize(sketch)
  const grains = cutGrains(sketch, size, earlier, random)
  if (sketch.unreadable.length) {
    warnOnce('sand cannot read a picture from another origin; give it the crossorigin attribute')
    grains.clear()
  }
  const [rect, nextLine] = native(element).getClientRects()
  /** The element's box, in the sketch's pixels. */
  const [boxLeft, boxTop] = [rect.x * ratio - left, rect.y * ratio - top]
  const [boxWidth, boxHeight] = [rect.width * ratio, rect.height * ratio]
  /** A mask also hides what overhangs the box, such as the tail of a letter. */
  const overhangs = ({ column, row }: Grain): boolean =>
    column < boxLeft || row < boxTop || column + size > boxLeft + boxWidth || row + size > boxTop + boxHeight
  const hasOverhang = [...grains.values()].some(overhangs)
  /** The band, in the sketch's columns. */
  let first = 0
  let end = 0
  let cover: Animation | undefined
  let mask = ''

  function uncover(): void {
    cover?.cancel()
    mask = ''
  }

  return {
    look: lookOf(element),
    grains,
    step(dt, sweeps) {
      for (const sweep of sweeps) pushGrains(grains, sketch, sweep)
      first = Infinity
      end = 0
      for (const grain of grains.values()) {
        if (!moveGrain(grain, dt)) continue
        first = Math.min(first, grain.column)
        end = Math.max(end, grain.column + size)
      }
      const stride = BAND_STEP * size
      first = Math.floor(first / stride) * stride
      end = Math.ceil(end / stride) * stride
      // A mask runs along the lines of an inline element, and could not cut one band through them all.
      if (end && nextLine) [first, end] = [-1e5, 1e5]
      return end > 0
    },
    claim(canvas) {
      // What overhangs is drawn all along.
      const from = hasOverhang ? 0 : Math.max(first, 0)
      const to = hasOverhang ? sketch.width : Math.min(end, sketch.width)
      if (end) canvas.include(left + from, top, to - from, sketch.height)
    },
    draw(canvas) {
      if (!end) return uncover()
      for (const grain of grains.values()) {
        const { column, row, x, y } = grain
        // One more on each side of the band, so that no seam shows.
        if ((column >= first - size && column <= end) || overhangs(grain))
          canvas.copy(sketch, column, row, size, Math.round(left + column + x), Math.round(top + row + y))
      }
      // A mask, for unlike a clip it lets clicks through.
      const at = (column: number): number => ((column - boxLeft) / boxWidth) * 100
      const maskImage = `linear-gradient(90deg,#000 ${at(first)}%,#0000 0 ${at(end)}%,#000 0)`
      if (maskImage === mask) return
      uncover()
      mask = maskImage
      cover = native(element).animate([{ maskImage }, { maskImage }], { fill: 'forwards' })
    },
    uncover,
  }
}
