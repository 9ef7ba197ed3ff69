import type { Point } from '../actions/index'
import { clamp } from '../basics/clamp'
import { listOf } from '../basics/list-of'
import { sprites } from '../parts/sprites'
import { place } from './chain'
import { definePreset } from './define'
import { follower } from './follower'

/** Acceleration per pixel of stretch, in 1/s². */
const STIFFNESS = 520
/** Decay rate of velocity per second. */
const DAMPING = 6
/** Pixels per second². */
const GRAVITY = 1500
/** The share of its speed that a bead keeps when it hits an edge. */
const BOUNCE = 0.7

/** An elastic string of `length` faces that dangles from the pointer and bounces off the edges. */
export const springy = /* @__PURE__ */ definePreset<{ text?: string | readonly string[]; length?: number }>(
  { text: { kind: 'text' }, length: { kind: 'number', min: 1, max: 50 } },
  ({ text = '🤪', length = 6 }) => {
    const count = Math.round(length)
    const options = follower(['springy', count], (head, { options: look, area }) => {
      const beads = listOf(count, () => ({ x: head.x, y: head.y, vx: 0, vy: 0 }))

      /** A link pulls when it is stretched, and never pushes. */
      const pull = (bead: (typeof beads)[number], other: Point | undefined, dt: number): void => {
        if (!other) return
        const distance = Math.hypot(other.x - bead.x, other.y - bead.y)
        const strength = Math.max(1 - (look.size[1] * 0.7) / distance, 0) * STIFFNESS * dt || 0
        bead.vx += (other.x - bead.x) * strength
        bead.vy += (other.y - bead.y) * strength
      }

      return {
        count,
        move(dt) {
          const radius = look.size[1] / 2
          const kept = Math.exp(-DAMPING * dt)
          beads.forEach((bead, index) => {
            pull(bead, beads[index - 1] ?? head, dt)
            pull(bead, beads[index + 1], dt)
            bead.vx *= kept
            bead.vy = bead.vy * kept + GRAVITY * dt
          })
          for (const bead of beads) {
            const x = bead.x + bead.vx * dt
            const y = bead.y + bead.vy * dt
            bead.x = clamp(x, area.left + radius, area.right - radius)
            bead.y = Math.min(y, area.bottom - radius)
            if (bead.x !== x) bead.vx *= -BOUNCE
            // A hop no faster than a few steps of gravity would never die down.
            if (bead.y !== y) bead.vy *= bead.vy > 30 ? -BOUNCE : 0
          }
        },
        pose: (nodes) =>
          nodes.forEach((node, index) => {
            place(node, beads[index])
            node.rotation = Math.tanh(beads[index].vx / 600) * 40
          }),
      }
    })
    return { ...options, shape: { text }, parts: [sprites], size: 20 }
  },
)
