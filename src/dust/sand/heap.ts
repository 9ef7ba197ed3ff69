import { isEmpty } from '../../basics/box'
import { warnOnce } from '../../basics/messages'
import { native } from '../../basics/native'
import { descendantsOf } from '../../page/dom'
import type { Drawing } from '../pixel-canvas'
import { sketchOf, visibleBoxOf } from '../sketch/sketch'
import { cutGrains, grainSize, moveGrain, pushGrains, REACH, type Grains, type Sweep } from './grains'

/** Descendants whose styles are compared from frame to frame. */
const WATCHED = 30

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
  const sketch = sketchOf(element, box, ratio)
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
  /** The band, in the sketch's columns. */
  let first = 0
  let end = 0
  let cover: Animation | undefined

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
      // A mask runs along the lines of an inline element, and could not cut one band through them all.
      if (end && nextLine) [first, end] = [-1e5, 1e5]
      return end > 0
    },
    claim: (canvas) => canvas.include(left, top, sketch.width, sketch.height),
    draw(canvas) {
      cover?.cancel()
      if (!end) return
      for (const { column, row, x, y } of grains.values()) {
        // A mask also hides what overhangs the box, such as the tail of a letter.
        const overhangs =
          column < boxLeft ||
          row < boxTop ||
          column + size > boxLeft + boxWidth ||
          row + size > boxTop + boxHeight
        // One more on each side of the band, so that no seam shows.
        if (overhangs || (column >= first - size && column <= end))
          canvas.copy(sketch, column, row, size, Math.round(left + column + x), Math.round(top + row + y))
      }
      // A mask, for unlike a clip it lets clicks through.
      const at = (column: number): number => ((column - boxLeft) / boxWidth) * 100
      const maskImage = `linear-gradient(90deg,#000 ${at(first)}%,#0000 0 ${at(end)}%,#000 0)`
      cover = native(element).animate([{ maskImage }, { maskImage }], { fill: 'forwards' })
    },
    uncover: () => cover?.cancel(),
  }
}
