import type { Shape } from '../particles/shape'
import { sprites } from '../parts/sprites'
import { createChain, place } from './chain'
import { definePreset } from './define'
import { follower } from './follower'

/** Pixels between the pointer and the first letter. */
const POLE_GAP = 14

/** The room that a shape takes in a line of monospace text, as a share of its size. */
function advanceOf(shape: Shape): number {
  const { text } = shape as { text?: string }
  return text && !/\p{Extended_Pictographic}|[\u2e80-\u{10ffff}]/u.test(text)
    ? 0.64 * text.normalize().length
    : 1.2
}

/** Text that waves like a flag beside the pointer. */
export const flag = /* @__PURE__ */ definePreset<{ text?: string | readonly string[]; font?: string }>(
  { text: { kind: 'text' }, font: { kind: 'font' } },
  ({ text = 'Hello there!', font = 'bold monospace' }) => {
    const options = follower(['flag'], (head, { options: look, area }) => {
      const count = look.shape.length
      let width = 0
      const { points, move } = createChain(head, count, 0.022, () => ({
        left: area.left,
        right: area.right - width - POLE_GAP,
      }))
      return {
        count,
        move,
        restless: true,
        pose(nodes, time) {
          const size = look.size[1]
          width = POLE_GAP
          nodes.forEach((node, index) => {
            const advance = advanceOf((node.shape = look.shape[index])) * size
            const phase = time * 7 - width / size
            // The wave grows away from the pole.
            const swing = Math.min((index + 1) / 6, 1)
            place(node, points[index], width + advance / 2, Math.sin(phase) * swing * size * 0.28)
            node.rotation = -Math.cos(phase) * swing * 12
            node.size = size
            width += advance
          })
        },
      }
    })
    return { ...options, shape: { text, font }, parts: [sprites], size: 16, colorMode: 'cycle' }
  },
)
