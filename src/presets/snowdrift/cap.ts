// The snow on one top edge, as a depth for each of its columns.
import type { Box } from '../../basics/box'
import { listOf } from '../../basics/list-of'
import { surfaceAt } from '../../behaviors/ledges'
import type { PageBox } from '../../simulation/page-work'

export interface Cap {
  box: PageBox
  /** Pixels, for each column: what has fallen there, and what may lie there now. A menu's text takes room only for a while. */
  depths: number[]
  room: number[]
  /** Pixels by which it may hang over the edge. */
  overhang: number
  /** Pixels by which it has changed since it was drawn, summed over its columns. */
  change: number
}

/** Pixels between two columns, unless there would be more than `MOST_COLUMNS`. */
const COLUMN_WIDTH = 3
const MOST_COLUMNS = 700
/** Pixels of snow above an edge and hanging over it, at the most, and the reach of a flake's bump. */
const DEEPEST = 11
const OVERHANG = 5
const BUMP_REACH = 26
/** Pixels that it keeps from text or a box above it. */
const CLEARANCE = 2
/** Pixels of sky in which it grows to its full depth. */
export const FULL_SKY = DEEPEST + CLEARANCE
/** How steeply a cap ends: px² by which the square of its depth may grow from column to column. */
const SHOULDER = 33

/** From -1 to 1, with no period that the eye would find, and unlike that of the next cap. */
function wave({ box }: Cap, along: number): number {
  return 0.6 * Math.sin(along + box.id * 2) + 0.4 * Math.sin(along * 1.71 + box.id * 5)
}

/** Where a column is, in the wrapper's pixels. The steepest part of a corner has none. */
export function columnX({ box: { left, right, radius }, room }: Cap, column: number): number {
  return left + radius * 0.08 + ((right - left - radius * 0.16) * column) / (room.length - 1)
}

/** The depths with both ends, and every step between, rounded off. */
function roundOff(depths: number[]): number[] {
  const oneWay = (row: number[]): number[] => {
    let last = 0
    return row
      .map((depth, column) => (last = column && Math.min(depth, Math.sqrt(last * last + SHOULDER))))
      .reverse()
  }
  return oneWay(oneWay(depths))
}

/** The depths that there is room for. */
export function lyingOn({ depths, room }: Cap): number[] {
  return depths.map((depth, column) => Math.min(depth, room[column]))
}

/** Finds the room that is left under other boxes, and beside lines of text. */
export function fitCap(cap: Cap, roofs: readonly Box[], texts: readonly Box[]): void {
  const { left, top, right, bottom } = cap.box
  // A button wears a smaller cap than a card.
  const scale = Math.min(0.4 + (bottom - top) / 100, 1)
  cap.room.length = Math.min(Math.ceil((right - left) / COLUMN_WIDTH) + 1, MOST_COLUMNS)
  cap.overhang = OVERHANG * scale
  cap.room = listOf(cap.room.length, (column) => {
    const x = columnX(cap, column)
    const y = surfaceAt(cap.box, x)
    const isAt = (box: Box): boolean => x > box.left - COLUMN_WIDTH && x < box.right + COLUMN_WIDTH
    const sky = Math.min(...roofs.filter(isAt).map((roof) => top - roof.bottom - CLEARANCE))
    let depth = Math.min(DEEPEST * scale, sky) * (0.8 + 0.2 * wave(cap, column / 9))
    for (const text of texts.filter(isAt)) {
      if (text.top < y - OVERHANG) depth = Math.min(depth, y - text.bottom - CLEARANCE)
      else cap.overhang = Math.min(cap.overhang, text.top - y)
    }
    return depth < 2 ? 0 : depth
  })
  // An element that has been scaled keeps its snow.
  const old = cap.depths
  cap.depths = cap.room.map((_, column) => old[Math.floor((column * old.length) / cap.room.length)] ?? 0)
  cap.change = Infinity
}

/** Adds a flake at `x`: a bump there, and a little all along, so that a thin cap is soon a whole one. */
export function addFlake(cap: Cap, x: number): void {
  const even = 24 / (cap.room.length + 9)
  cap.room.forEach((most, column) => {
    const bump = Math.max(1 - ((columnX(cap, column) - x) / BUMP_REACH) ** 2, 0) ** 2
    const gain = (Math.max(most - cap.depths[column], 0) * (even + 1.4 * bump)) / DEEPEST
    cap.depths[column] += gain
    cap.change += gain
  })
}

/** SVG path data from the box's top left, for all of the snow or, with `isLit`, the part that the light falls on. */
export function outlineOf(cap: Cap, isLit: boolean): string {
  const { box } = cap
  let [path, upper, lower] = ['', '', '']
  roundOff(lyingOn(cap)).forEach((depth, column, depths) => {
    const x = columnX(cap, column)
    const point = (drop: number): string =>
      ` ${(x - box.left).toFixed(1)} ${(surfaceAt(box, x) - box.top + drop).toFixed(1)}`
    const hang = Math.min(depth / 6, 1) * cap.overhang * (0.3 + 0.175 * (1 + wave(cap, column / 2.6)) ** 2)
    upper += point(-depth)
    lower = point(isLit ? hang * 0.6 - depth / 4 : hang) + lower
    if (depth > 0.3) return
    // A bare column ends one stretch of snow, and may begin the next.
    if (depths[column - 1] > 0.3) path += `M${upper}${lower}Z`
    upper = point(0)
    lower = ''
  })
  return path
}
