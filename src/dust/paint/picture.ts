import type { Box } from '../../basics/box'
import type { Still } from '../copy/copy'
import { createContext } from '../copy/stills'

/** How an element looked. Places and sizes are in its own pixels, of which `ratio` make one of the viewport. */
export interface Picture {
  /** Row by row, each with red in its lowest byte and alpha in its highest. */
  pixels: Int32Array
  left: number
  top: number
  width: number
  height: number
  ratio: number
  /** A wash of colour stands for some of it. */
  isRough: boolean
  /** The pictures that a script may show but not read. */
  unreadable: Still[]
}

/** A canvas that covers a box of the viewport, and on which one draws in the viewport's pixels. */
export interface Easel {
  context: CanvasRenderingContext2D
  /** Its corner, in its own pixels. */
  left: number
  top: number
  ratio: number
}

export function createEasel(box: Box, ratio: number): Easel {
  const left = Math.floor(box.left * ratio)
  const top = Math.floor(box.top * ratio)
  const context = createContext(Math.ceil(box.right * ratio) - left, Math.ceil(box.bottom * ratio) - top)
  context.setTransform(ratio, 0, 0, ratio, -left, -top)
  return { context, left, top, ratio }
}

export function readPixels(context: CanvasRenderingContext2D): Int32Array {
  return new Int32Array(context.getImageData(0, 0, context.canvas.width, context.canvas.height).data.buffer)
}

/** Whether a script may read a canvas, which it may not once that has shown a picture from another origin. */
export function isReadable(canvas: HTMLCanvasElement): boolean {
  try {
    return !!canvas.getContext('2d')!.getImageData(0, 0, 1, 1)
  } catch {
    return false
  }
}

/** A canvas brought down to so few pixels that only its colours are left. */
export function shrink(source: HTMLCanvasElement, columns: number, rows: number): HTMLCanvasElement {
  // By halves, since in one step most engines pick pixels and do not mix them.
  const halve = (side: number, least: number): number => Math.ceil(Math.max(side / 2, least, 1))
  const context = createContext(halve(source.width, columns), halve(source.height, rows))
  const { canvas } = context
  context.drawImage(source, 0, 0, canvas.width, canvas.height)
  return canvas.width > columns + 1 || canvas.height > rows + 1 ? shrink(canvas, columns, rows) : canvas
}

/** Reads an easel, without the blank round what is painted on it. */
export function readPicture({ context, left, top, ratio }: Easel): Omit<Picture, 'isRough' | 'unreadable'> {
  const pixels = readPixels(context)
  const whole = context.canvas.width
  const firstRow = Math.floor(pixels.findIndex(Boolean) / whole)
  // With nothing to keep, a front must still have a way to go.
  if (firstRow < 0) return { pixels, left, top, width: whole, height: context.canvas.height, ratio }
  const height = Math.floor(pixels.findLastIndex(Boolean) / whole) + 1 - firstRow
  let first = whole - 1
  let end = 0
  for (let row = firstRow * whole; row < (firstRow + height) * whole; row += whole) {
    for (let column = 0; column < first; column++) if (pixels[row + column]) first = column
    for (let column = whole; column > end; column--) if (pixels[row + column - 1]) end = column
  }
  const width = end - first
  for (let row = 0; row < height; row++) {
    const start = (firstRow + row) * whole + first
    pixels.copyWithin(row * width, start, start + width)
  }
  return {
    pixels: pixels.subarray(0, width * height),
    left: left + first,
    top: top + firstRow,
    width,
    height,
    ratio,
  }
}
