import type { Point } from '../../actions/index'
import { createChain, place, type Chain } from '../../presets/chain'
import { follower } from '../../presets/follower'
import { defineCursor } from './define'
import { withPicture } from './picture'
import { followingTaps } from './taps'
import type { RainbowCursorOptions, TrailingCursorOptions } from './types'
import { colorsOf, FRAMES_PER_SECOND, LARGEST_SIZE, numberOf } from './values'

const USUAL_RATE = 0.4
/** A longer ribbon is made of fewer, lazier links, which reach as far. */
const MOST_LINKS = 120
const MOST_PIECES = 2000

/** The seconds by which a point trails its leader, if each frame it keeps `rate` of the gap. */
function lagOf(rate: number): number {
  return rate / (1 - rate) / FRAMES_PER_SECOND
}

/** A chain of `count` points, of which the first is the pointer itself. */
function pinnedChain(head: Readonly<Point>, count: number, lag: number): Chain {
  const { points, move } = createChain(head, count - 1, lag)
  return { points: [head, ...points], move }
}

/** A tail of arrows, or of copies of an image, that collapses onto the pointer. */
export const trailingCursor = /* @__PURE__ */ defineCursor<TrailingCursorOptions>((options, update) => {
  const count = Math.ceil(numberOf(options.particles, 15, 1, 1000))
  const lag = lagOf(numberOf(options.rate, USUAL_RATE, 0, 0.999))
  return withPicture(options.baseImageSrc, update, ({ look, scale, x, y }) => ({
    ...followingTaps(
      follower(['trailingCursor'], (head) => {
        const { points, move } = pinnedChain(head, count, lag)
        return {
          count,
          move,
          pose: (nodes) =>
            nodes.forEach((node, index) => {
              place(node, points[index], x, y)
              node.scale = scale
            }),
        }
      }),
    ),
    ...look,
  }))
})

/** A ribbon with a stripe for each colour, each straight below the one before. */
export const rainbowCursor = /* @__PURE__ */ defineCursor<RainbowCursorOptions>((options) => {
  const colors = colorsOf(options.colors, ['#fe0000', '#fd8c00', '#ffe500', '#119f0b', '#0644b3', '#c22edc'])
  const size = numberOf(options.size, 3, 0, LARGEST_SIZE)
  const length = Math.ceil(numberOf(options.length, 20, 2, 10000))
  const links = Math.min(length, MOST_LINKS, Math.floor(MOST_PIECES / colors.length))
  const lag = (lagOf(USUAL_RATE) * (length - 1)) / (links - 1)
  const ribbon = follower(['rainbowCursor'], (head) => {
    const { points, move } = pinnedChain(head, links, lag)
    return {
      count: links * colors.length,
      move,
      pose: (nodes) =>
        nodes.forEach((node, index) => {
          const link = index % links
          node.color = Math.floor(index / links)
          // The head is a disc, which still shows when all the lines have shrunk to nothing.
          if (link) node.link = nodes[index - 1]
          place(node, points[link], 0, node.color * size)
        }),
    }
  })
  return { ...followingTaps(ribbon), colors, size, maxParticles: MOST_PIECES }
})
