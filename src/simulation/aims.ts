// The aims of a burst beyond a single point: from an element's outline or area, and towards another element.
import type { Box } from '../basics/box'
import { clamp } from '../basics/clamp'
import type { Point } from '../basics/point'
import type { Particle } from '../particles/particle'
import type { Aim } from './burst'
import type { Layer } from './layer'

/** Shares of a whole that are evenly spread however many are taken: the golden ratio's, and two of the plastic number's. */
const ROUND = 0.618033989
const ACROSS = 0.754877666
const DOWN = 0.569840291
/** Radians by which a particle may miss the straight way out. */
const EDGE_SPREAD = 0.5

/** Seconds until the first particle arrives, and the last. */
const FLIGHT = [0.8, 1.5] as const
/** The share of its life at which a particle arrives: before most lives begin to fade. */
const ARRIVAL_AGE = 0.6
/** The share of its flight for which it flies free. */
const FREE_SHARE = 0.22
/** Seconds after which its own motion dies down, at this rate a second, so that it hovers until its turn. */
const FREE_SECONDS = 0.25
const BRAKE_RATE = 7
/** Pixels above a goal that an arc needs. */
const LEAST_HEADROOM = 150

/** Launches one particle, and gives it. */
function launchAt(layer: Layer, { x, y }: Point): Particle {
  layer.emit(x, y, 1)
  return layer.pool.at(layer.pool.count - 1)
}

/** The point at a share of the way round a box, clockwise from its top left. */
function pointRound({ left, top, right, bottom }: Box, share: number): Point {
  const [width, height] = [right - left, bottom - top]
  const way = share * 2 * (width + height)
  const x = clamp(way, 0, width) - clamp(way - width - height, 0, width)
  const y = clamp(way - width, 0, height) - clamp(way - 2 * width - height, 0, height)
  return { x: left + x, y: top + y }
}

/** Outwards from a box's outline, with its round corners. */
export function aimFromEdge(box: Box, radius: number): Aim {
  const corner = clamp(radius, 0.5, Math.max(Math.min(box.right - box.left, box.bottom - box.top) / 2, 0.5))
  const centre = { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 }
  return {
    launch(layer, index) {
      const { x, y } = pointRound(box, (index * ROUND) % 1)
      // The nearest point of the box without its corners lies straight inwards.
      const inX = clamp(x, box.left + corner, box.right - corner)
      const inY = clamp(y, box.top + corner, box.bottom - corner)
      const out = Math.atan2(y - inY, x - inX)
      const particle = launchAt(layer, { x: inX + corner * Math.cos(out), y: inY + corner * Math.sin(out) })
      // Leaning away from the centre, or a square would throw a cross.
      const away = Math.atan2(y - centre.y, x - centre.x)
      const heading =
        Math.atan2(Math.sin(out) + Math.sin(away), Math.cos(out) + Math.cos(away)) +
        (particle.seed - 0.5) * EDGE_SPREAD
      const speed = Math.hypot(particle.vx, particle.vy)
      particle.vx = speed * Math.cos(heading)
      particle.vy = speed * Math.sin(heading)
    },
  }
}

export function aimFromArea({ left, top, right, bottom }: Box): Aim {
  return {
    launch(layer, index) {
      const [across, down] = [ACROSS, DOWN].map((stride) => (0.5 + index * stride) % 1)
      layer.emit(left + (right - left) * across, top + (bottom - top) * down, 1)
    },
  }
}

/** How much of the way to its goal a particle has been drawn, at a share of its flight. It speeds up to the end. */
function pullAt(share: number): number {
  return clamp((share - FREE_SHARE) / (1 - FREE_SHARE), 0, 1) ** 2.2
}

/** Sends the particles of `from` on to `goal`, which may move. `flight` holds the seconds of the first and of the last. */
export function aimTowards(
  from: Aim,
  goal: Readonly<Point>,
  flight: readonly [number, number] = FLIGHT,
): Aim {
  return {
    launch(layer, index, count) {
      from.launch(layer, index, count)
      // Those that set out one after another arrive so too.
      const turn = layer.settings.duration ? 0.3 : index / (count - 1 || 1)
      layer.pool.at(layer.pool.count - 1).lifespan =
        (flight[0] + (flight[1] - flight[0]) * turn) / ARRIVAL_AGE
    },
    steer({ pool }, dt) {
      if (!dt) return
      const kept = Math.exp(-BRAKE_RATE * dt)
      for (const particle of pool) {
        const seconds = particle.lifespan * ARRIVAL_AGE
        const [before, now] = [particle.age - dt, particle.age].map((age) => pullAt(age / seconds))
        if (particle.age > FREE_SECONDS) {
          particle.vx *= kept
          particle.vy = (particle.vy - particle.traits.gravity * dt) * kept
        }
        // It has been shown at the goal.
        if (before === 1) particle.lifespan = 0
        if (before === 1 || !now) continue
        // A share of what is left, so it arrives on time wherever the goal has gone. It swings out to a side on the way.
        const share = (now - before) / (1 - before)
        const [dx, dy] = [goal.x - particle.x, goal.y - particle.y]
        // The same way for all, so that they form one stream: over the top, unless that might be out of view.
        const swing =
          Math.tanh(dx / (goal.y < LEAST_HEADROOM ? 100 : -100)) * (0.45 + 0.3 * particle.seed) * (1 - now)
        particle.x += (dx - dy * swing) * share
        particle.y += (dy + dx * swing) * share
        particle.scale *= 1 - 0.55 * now ** 2
      }
      pool.update(0)
    },
  }
}
