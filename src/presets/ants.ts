import type { Point } from '../actions/index'
import { clamp } from '../basics/clamp'
import { listOf } from '../basics/list-of'
import { sprites } from '../parts/sprites'
import { drawAntLeft, drawAntRight } from './artwork'
import { place } from './chain'
import { definePreset } from './define'
import { follower } from './follower'

interface Ant extends Point {
  /** Radians clockwise from straight up. */
  heading: number
  /** Pixels so far, from a random start. It drives the legs and the meandering. */
  walked: number
  leader?: Point
}

/** Pixels a second. */
const STROLL = 36
const HURRY = 130
/** Pixels from an edge at which a strolling ant turns back. */
const EDGE = 20

/** Lines the ants up: the nearest within `range` follows the head, the nearest to that one follows it, and so on. */
function formLine(colony: Ant[], head: Point, range: number): void {
  for (const ant of colony) ant.leader = undefined
  for (let last: Point | undefined = head; last;) {
    let nearest: Ant | undefined
    let shortest = range ** 2
    for (const ant of colony) {
      const squared = (ant.x - last.x) ** 2 + (ant.y - last.y) ** 2
      if (ant.leader || squared >= shortest) continue
      nearest = ant
      shortest = squared
    }
    if (nearest) nearest.leader = last
    last = nearest
  }
}

function turnTowards(ant: Ant, x: number, y: number, share: number): void {
  const turn = Math.atan2(x - ant.x, ant.y - y) - ant.heading
  ant.heading += Math.atan2(Math.sin(turn), Math.cos(turn)) * share
}

/** `count` ants that stroll about, and fall in line behind a pointer that comes within `range` pixels. */
export const ants = /* @__PURE__ */ definePreset<{ count?: number; range?: number }>(
  { count: { kind: 'number', min: 1, max: 200 }, range: { kind: 'number', min: 0, max: 10000, unit: 'px' } },
  ({ count = 20, range = 80 }) => {
    const total = Math.round(count)
    const options = follower(['ants', total, range], (head, { options: look, area, random }) => {
      const near = (centre: number, low: number, high: number): number => {
        const from = Math.max(centre - 300, low)
        return from + (Math.min(centre + 300, high) - from) * random()
      }
      const colony = listOf(total, (): Ant => ({
        x: near(head.x, area.left, area.right),
        y: near(head.y, area.top, area.bottom),
        heading: random() * 2 * Math.PI,
        walked: random() * 1000,
      }))

      return {
        count: total,
        restless: true,
        move(dt) {
          for (const ant of colony) {
            const { x, y, leader, walked } = ant
            let speed = STROLL
            if (leader) {
              turnTowards(ant, leader.x, leader.y, 14 * dt)
              speed = clamp((Math.hypot(leader.x - x, leader.y - y) - look.size[1]) * 9, 0, HURRY)
            } else if (Math.min(x - area.left, area.right - x, y - area.top, area.bottom - y) < EDGE) {
              turnTowards(ant, (area.left + area.right) / 2, (area.top + area.bottom) / 2, 4 * dt)
            } else ant.heading += (Math.sin(walked / 9) + Math.sin(walked / 31)) * 1.3 * dt
            ant.x += Math.sin(ant.heading) * speed * dt
            ant.y -= Math.cos(ant.heading) * speed * dt
            ant.walked += speed * dt
          }
        },
        pose(nodes) {
          formLine(colony, head, range)
          colony.forEach((ant, index) => {
            place(nodes[index], ant)
            nodes[index].rotation = (ant.heading * 180) / Math.PI
            nodes[index].shape = look.shape[Math.floor(ant.walked / 4) % look.shape.length]
          })
        },
      }
    })
    return {
      ...options,
      shape: [{ draw: drawAntLeft }, { draw: drawAntRight }],
      parts: [sprites],
      colors: 'color-mix(in srgb, currentColor 45%, #b5651d)',
      size: 15,
    }
  },
)
