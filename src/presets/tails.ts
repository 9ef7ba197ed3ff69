import { sprites } from '../parts/sprites'
import { streaks } from '../parts/streaks'
import { ARROW_SHAPE } from './artwork'
import { createChain, place } from './chain'
import { definePreset } from './define'
import { follower } from './follower'

/** A translucent disc that glides after the pointer, `lag` seconds behind. */
export const dot = /* @__PURE__ */ definePreset<{ lag?: number }>(
  { lag: { kind: 'number', min: 0, max: 10, unit: 'seconds' } },
  ({ lag = 0.16 }) => {
    const options = follower(['dot', lag], (head) => {
      const { points, move } = createChain(head, 1, lag)
      return { count: 1, move, pose: ([node]) => place(node, points[0]) }
    })
    return { ...options, colors: 'color-mix(in srgb, currentColor 60%, transparent)', size: 20 }
  },
)

/** A tail of `length` arrows, or copies of an image, that collapses onto the pointer. */
export const trail = /* @__PURE__ */ definePreset<{
  length?: number
  lag?: number
  image?: string | HTMLImageElement
}>(
  {
    length: { kind: 'number', min: 1, max: 200 },
    lag: { kind: 'number', min: 0, max: 10, unit: 'seconds' },
    image: { kind: 'image' },
  },
  ({ length = 15, lag = 0.02, image }) => {
    const count = Math.round(length)
    const options = follower(['trail', count, lag], (head) => {
      const { points, move } = createChain(head, count, lag)
      return {
        count,
        move,
        pose: (nodes) =>
          nodes.forEach((node, index) => {
            const { x, y } = (node.shape !== 'circle' && node.shape.offset) || { x: 0, y: 0 }
            // The last node is painted on top, so it leads.
            place(node, points[count - 1 - index], x * node.size, y * node.size)
            node.opacity *= (index + 1) / count
          }),
      }
    })
    return { ...options, shape: image ? { image } : ARROW_SHAPE, parts: [sprites], size: 19 }
  },
)

/** A ribbon of `length` links, with one stripe, `size` wide, for each colour. */
export const rainbow = /* @__PURE__ */ definePreset<{ length?: number }>(
  { length: { kind: 'number', min: 2, max: 100 } },
  ({ length = 24 }) => {
    const links = Math.round(length)
    const options = follower(['rainbow', links], (head, { options: look }) => {
      const { points, move } = createChain(head, links, 0.014)
      const stripes = look.colors.length
      // Stripes lie across the path, so they stay side by side in any direction. At rest each link keeps its last.
      const across = points.map(() => ({ x: 0, y: 1 }))
      return {
        count: links * stripes,
        move,
        pose(nodes) {
          points.forEach((point, link) => {
            const ahead = points[link - 1] ?? head
            const behind = points[link + 1] ?? point
            const span = Math.hypot(ahead.x - behind.x, ahead.y - behind.y)
            if (span > 0.5)
              place(across[link], { x: (behind.y - ahead.y) / span, y: (ahead.x - behind.x) / span })
            const width = look.size[1] * (1 - (link / links) ** 3)
            for (let stripe = 0; stripe < stripes; stripe++) {
              const index = stripe * links + link
              const offset = (stripe - (stripes - 1) / 2) * width
              place(nodes[index], point, across[link].x * offset, across[link].y * offset)
              // A little wider than its lane, so that no background shows between stripes.
              nodes[index].size = width + 0.6
              nodes[index].color = stripe
              nodes[index].link = nodes[link ? index - 1 : index]
            }
          })
        },
      }
    })
    return {
      ...options,
      parts: [streaks],
      colors: ['#f43f4e', '#ff9224', '#ffd52e', '#2fc160', '#2f8cff', '#a24dea'],
      size: 3.5,
    }
  },
)
