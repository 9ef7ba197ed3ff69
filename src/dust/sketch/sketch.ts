import { intersect, isEmpty, type Box } from '../../basics/box'
import { native } from '../../basics/native'
import { viewOf } from '../../basics/scope'
import { lineageOf } from '../../page/dom'
import { createContext, type UnreadablePicture } from './subject'
import { paintTree } from './walk'

/** A rough copy of an element. Places and sizes are in its own pixels, of which `ratio` make one of the viewport. */
export interface Sketch {
  /** Row by row, each with red in its lowest byte and alpha in its highest. */
  pixels: Int32Array
  left: number
  top: number
  width: number
  height: number
  ratio: number
  /** The pictures for which a neutral tone stands in. */
  unreadable: UnreadablePicture[]
}

export function grow({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by }
}

/** The part of an element that neither the window nor a scroller cuts off, with `overhang` pixels round it. */
export function visibleBoxOf(element: Element, overhang: number): Box {
  const { innerWidth, innerHeight } = viewOf(element)
  const rect = native(element).getBoundingClientRect()
  if (isEmpty(rect)) return rect
  let box = intersect(grow(rect, overhang), { left: 0, top: 0, right: innerWidth, bottom: innerHeight })
  let { position } = getComputedStyle(element)
  // The overflow of the body and the root is that of the window.
  for (const ancestor of lineageOf(element).slice(1, -2)) {
    const style = getComputedStyle(ancestor)
    if (position === 'fixed') break
    if (position === 'absolute' && style.position === 'static') continue
    if (style.overflow !== 'visible') box = intersect(box, native(ancestor).getBoundingClientRect())
    position = style.position
  }
  return box
}

function readPixels(context: CanvasRenderingContext2D): Int32Array {
  return new Int32Array(context.getImageData(0, 0, context.canvas.width, context.canvas.height).data.buffer)
}

/** Cuts off the blank at a sketch's sides, as beside a short line. It moves the pixels in place. */
function trim(sketch: Sketch): Sketch {
  const { pixels, left, width: whole, height } = sketch
  let first = whole - 1
  let end = 0
  for (let row = 0; row < pixels.length; row += whole) {
    for (let column = 0; column < first; column++) if (pixels[row + column]) first = column
    for (let column = whole; column > end; column--) if (pixels[row + column - 1]) end = column
  }
  // With nothing to keep, a front must still have a way to go.
  if (!end) return sketch
  const width = end - first
  for (let row = 0; row < height; row++)
    pixels.copyWithin(row * width, row * whole + first, row * whole + first + width)
  return { ...sketch, pixels: pixels.subarray(0, width * height), left: left + first, width }
}

/**
 * Notes what lies in `box` of an element, which may not be empty. The result gives the sketch. That is the dearer
 * half, and needs nothing more of the page.
 */
export function beginSketch(element: Element, box: Box, ratio: number, isArriving?: boolean): () => Sketch {
  const left = Math.floor(box.left * ratio)
  const top = Math.floor(box.top * ratio)
  const width = Math.ceil(box.right * ratio) - left
  const height = Math.ceil(box.bottom * ratio) - top
  const context = createContext(width, height)
  context.setTransform(ratio, 0, 0, ratio, -left, -top)
  const unreadable = paintTree(context, element, box, isArriving)
  return () => trim({ pixels: readPixels(context), left, top, width, height, ratio, unreadable })
}

/** Notes the colours behind an element. The result mixes them, as a sketch's pixel. */
export function beginBackdrop(element: Element): () => number {
  const styles = lineageOf(element)
    .map((each) => getComputedStyle(each))
    .reverse()
  const ink = styles[0].color
  const backgrounds = styles.slice(0, -1).map((style) => style.backgroundColor)
  return () => {
    const context = createContext(1, 1)
    const fill = (colors: string[]): number => {
      for (const color of colors) {
        context.fillStyle = color
        context.fillRect(0, 0, 1, 1)
      }
      return readPixels(context)[0]
    }
    // Where nothing has a background, light text on the root tells of a dark page.
    return fill([fill([ink]) & 0x8000 ? '#121212' : '#fff', ...backgrounds])
  }
}
