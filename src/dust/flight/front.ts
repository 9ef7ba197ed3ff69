import type { Box } from '../../basics/box'
import { listOf } from '../../basics/list-of'
import type { Picture } from '../paint/picture'

/** One step along an axis: `[1, 0]` is to the right. */
export type Heading = readonly [x: number, y: number]

/** CSS pixels between the corners of the front's outline. */
const TOOTH = 5
/** CSS pixels beyond the picture that the outline covers, so that what the picture lacks goes with the rest. */
const BEYOND = 2000

/** The ragged line that crosses a picture. What it has passed is dust; the rest is still whole. */
export interface Front {
  heading: Heading
  /** The picture's pixels that it travels, from before the first to beyond the last. */
  run: number
  /** For each line of pixels along the heading, how many of them the front lags there. */
  lags: Float32Array
}

export function createFront({ width, height, ratio }: Picture, heading: Heading): Front {
  const [length, breadth] = heading[0] ? [width, height] : [height, width]
  const phase = Math.random() * 100
  const depth = Math.min(length / 4, breadth / 2, 70 * ratio)
  const lags = new Float32Array(breadth).map((_, line) => {
    const at = line / ratio + phase
    const waves = Math.sin(at / 23) / 2 + Math.sin(at / 9.7) / 3 + Math.sin(at / 4.1) / 6
    // It leans, so that the top goes first.
    return depth * ((0.6 * line) / breadth + 0.2 * (1 + waves))
  })
  return { heading, run: length + depth, lags }
}

/** The `clip-path` that leaves what the front has yet to reach, for a box that was at `rect` when the picture was taken. */
export function cutAt({ heading, run, lags }: Front, picture: Picture, travelled: number, rect: Box): string {
  const { left, top, width, height, ratio } = picture
  const [dx, dy] = heading
  // In percentages, which hold for an element that is scaled or zoomed.
  const percent = (at: number, from: number, to: number): string =>
    `${((at / ratio - from) / (to - from)) * 100}%`
  const corner = (along: number, line: number): string => {
    const x = dx ? (dx > 0 ? along : width - along) : line
    const y = dy ? (dy > 0 ? along : height - along) : line
    return `${percent(left + x, rect.left, rect.right)} ${percent(top + y, rect.top, rect.bottom)}`
  }
  const beyond = BEYOND * ratio
  const last = lags.length - 1
  const teeth = Math.ceil(last / TOOTH / ratio) || 1
  return `polygon(${[
    corner(run + beyond, -beyond),
    corner(travelled - lags[0], -beyond),
    listOf(teeth + 1, (tooth) => {
      const line = Math.round((tooth / teeth) * last)
      return corner(travelled - lags[line], line)
    }),
    corner(travelled - lags[last], last + beyond),
    corner(run + beyond, last + beyond),
  ]})`
}
