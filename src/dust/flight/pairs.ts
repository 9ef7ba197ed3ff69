import { listOf } from '../../basics/list-of'
import type { Picture } from '../paint/picture'
import { halfwayColor } from './halfway-color'

/** Motes of one look. A larger one has coarser motes. */
const MOST_MOTES = 22000
/** Upright strips within which motes are paired from top to bottom. */
const STRIPS = 30

/** A mote at one end of its way, in the canvas's pixels. */
export interface Spot {
  x: number
  y: number
  size: number
  color: number
}

export interface Pair {
  from: Spot
  to: Spot
  /** Its colour halfway. */
  halfway: number
  /** Its place among the others from left to right, from 0 to 1. */
  rank: number
}

/** The mean colour of a square of a picture, or 0 if that is blank. */
function meanColor({ pixels, width, height }: Picture, column: number, row: number, size: number): number {
  let [red, green, blue, alpha] = [0, 0, 0, 0]
  for (let y = row; y < Math.min(row + size, height); y++) {
    for (let x = column; x < Math.min(column + size, width); x++) {
      const pixel = pixels[y * width + x]
      const weight = pixel >>> 24
      red += (pixel & 255) * weight
      green += ((pixel >> 8) & 255) * weight
      blue += ((pixel >> 16) & 255) * weight
      alpha += weight
    }
  }
  return (
    alpha &&
    (red / alpha) | ((green / alpha) << 8) | ((blue / alpha) << 16) | (Math.ceil(alpha / size / size) << 24)
  )
}

/** A spot for each square of a picture that has any ink, from left to right. */
export function spotsOf(picture: Picture): Spot[] {
  const { pixels, left, top, width, height } = picture
  let inked = 0
  for (let index = 0; index < pixels.length; index++) if (pixels[index]) inked++
  const size = Math.ceil(Math.sqrt(inked / MOST_MOTES)) || 1
  const spots: Spot[] = []
  for (let column = 0; column < width; column += size) {
    for (let row = 0; row < height; row += size) {
      const color = meanColor(picture, column, row, size)
      if (color) spots.push({ x: left + column, y: top + row, size, color })
    }
  }
  return spots
}

/** Repeats some spots to make `count`, and orders each strip from top to bottom. */
function arrange(spots: Spot[], count: number): Spot[] {
  const repeated = listOf(count, (index) => spots[Math.floor((index * spots.length) / count)])
  const length = Math.ceil(count / STRIPS)
  return listOf(STRIPS, (strip) =>
    repeated.slice(strip * length, (strip + 1) * length).sort((a, b) => a.y - b.y),
  ).flat()
}

/** Pairs two sets of spots, each given from left to right, so that neighbours stay neighbours. Neither may be empty. */
export function pairUp(starts: Spot[], ends: Spot[]): Pair[] {
  const count = Math.max(starts.length, ends.length)
  const arrangedEnds = arrange(ends, count)
  const [first, last] = [starts[0].x + ends[0].x, starts.at(-1)!.x + ends.at(-1)!.x]
  const halfways = new Map<number, number>()
  return arrange(starts, count).map((from, index) => {
    const to = arrangedEnds[index]
    // Close colours share one result, by the upper four bits of each channel.
    const key = (from.color & 0xf0f0f0) | ((to.color >> 4) & 0x0f0f0f)
    if (!halfways.has(key)) halfways.set(key, halfwayColor(from.color, to.color))
    return { from, to, halfway: halfways.get(key)!, rank: (from.x + to.x - first) / (last - first || 1) }
  })
}
