import type { Point } from '../actions/index'
import { FlowField } from './swirl-field'

interface Vortex extends Point {
  radius: number
  /** Radians a second at its centre, when new. */
  spin: number
  /** When it was shed, on the clock of its street. */
  born: number
  /** Its latest velocity, from which the middle of its next step is foreseen. */
  vx: number
  vy: number
}

/** Past this many, the oldest and weakest goes. */
export const MOST_VORTICES = 96
/** Seconds that a vortex lives, and takes to wind up. With no jolt at birth, the frame it falls in does not matter. */
const LIFE = 3
const WIND_UP = 0.08
/** Decay rate of spin per second. */
const DECAY = 0.7
/** Radii that a new vortex reaches, and the share of that which it gains each second. */
const REACH = 2.2
const GROWTH = 0.35
/** The share of the flow by which vortices carry each other. */
const MUTUAL = 0.5

/** The vortices in a pointer's wake, which spread, weaken and turn each other. */
export class VortexStreet {
  /** The flow in the middle of the last step. */
  readonly field: FlowField
  /** Newest first. */
  readonly vortices: Vortex[] = []
  #time = 0

  constructor(size: number) {
    this.field = new FlowField(size, MOST_VORTICES)
  }

  /** Adds a vortex that begins `delay` seconds from now. */
  shed(x: number, y: number, radius: number, spin: number, delay: number): void {
    const count = this.vortices.unshift({ x, y, radius, spin, born: this.#time + delay, vx: 0, vy: 0 })
    if (count > MOST_VORTICES) this.vortices.pop()
  }

  /** Ages the vortices by `dt`, and moves them by `span` seconds of flow: `dt`, unless that is too long for one step. */
  advance(dt: number, span: number): void {
    const { field, vortices } = this
    const middle = this.#time + dt / 2
    this.#time += dt
    while (vortices.length && middle - vortices[vortices.length - 1].born >= LIFE) vortices.pop()
    field.clear()
    for (const { x, y, vx, vy, radius, spin, born } of vortices) {
      const age = middle - born
      if (age <= 0) continue
      const vigour = Math.min(age / WIND_UP, 1, (LIFE - age) * 2) * Math.exp(-DECAY * age)
      field.add(x + (vx * span) / 2, y + (vy * span) / 2, radius * REACH * (1 + GROWTH * age), spin * vigour)
    }
    for (const vortex of vortices) {
      if (middle <= vortex.born) continue
      field.sample(vortex.x + (vortex.vx * span) / 2, vortex.y + (vortex.vy * span) / 2)
      vortex.vx = field.vx * MUTUAL
      vortex.vy = field.vy * MUTUAL
      vortex.x += vortex.vx * span
      vortex.y += vortex.vy * span
    }
  }
}
