import { graphemes } from '../../basics/graphemes'
import { createChain, place } from '../../presets/chain'
import { follower } from '../../presets/follower'
import { defineCursor } from './define'
import { followingTaps } from './taps'
import type { TextFlagOptions } from './types'
import { colorOf, FRAMES_PER_SECOND, LARGEST_SIZE, numberOf } from './values'

const MOST_LETTERS = 1000
/** Unseen links between the pointer and the first letter. Like the letters, each lags by a frame. */
const POLE_LINKS = 4
/** Pixels from the pointer to the pole. */
const POLE_GAP = 10
/** The ellipse that each letter goes round: its radii in pixels, and radians a second. */
const WAVE = { x: 8, y: 21, rate: 9 }

/** Text that waves like a flag to the right of the pointer. */
export const textFlag = /* @__PURE__ */ defineCursor<TextFlagOptions>((options) => {
  const font = String(options.font || 'monospace')
  const size = numberOf(options.textSize, 12, 0, LARGEST_SIZE)
  const gap = numberOf(options.gap, size + 2, -10000, 10000)
  const letters = graphemes(String(options.text || '') || 'Your Text Here')
    .slice(0, MOST_LETTERS)
    .map((text) => ({ text, font }))
  // cursor-effects places a letter by the left end of its baseline, and we by its centre.
  const centre = { x: 0.3 * size, y: -0.3 * size }

  const flag = follower(['textFlag'], (head) => {
    const { points, move } = createChain(head, POLE_LINKS + letters.length, 1 / FRAMES_PER_SECOND)
    return {
      count: letters.length,
      move,
      restless: true,
      pose: (nodes, time) =>
        nodes.forEach((node, index) => {
          const phase = (time - index / FRAMES_PER_SECOND) * WAVE.rate
          const x = centre.x + POLE_GAP + (index + 1) * gap + WAVE.x * Math.cos(phase)
          place(node, points[POLE_LINKS + index], x, centre.y + WAVE.y * Math.sin(phase))
          node.shape = letters[index]
        }),
    }
  })
  return { ...followingTaps(flag), size, colors: colorOf(options.color, 'black') }
})
