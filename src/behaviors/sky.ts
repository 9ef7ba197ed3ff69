import type { Point } from '../actions/index'
import { contains, type Box } from '../basics/box'
import { coast } from '../basics/drag'
import type { Particle } from '../particles/particle'
import type { BehaviorContext } from '../simulation/behavior'

/** Tries at a place that has just come into view. */
const MOST_TRIES = 200
/** Strides across and down, in shares of the sky, that never come back to a place: powers of the plastic number. */
const STRIDE_X = 0.754877666
const STRIDE_Y = 0.569840291
/** Pixels of chance in a place, which hide the pattern of the strides. */
const JITTER = 70

function wrap(value: number, low: number, high: number): number {
  return value < low || value > high ? value - (high - low) * Math.floor((value - low) / (high - low)) : value
}

/** The space that a shower fills: where its particles start, and how they cross it. */
export class Sky implements Box {
  // The area in view, with a margin in which a particle comes and goes unseen.
  left = 0
  top = 0
  right = 0
  bottom = 0
  /** 1 for weather that falls, -1 for weather that rises, and 0 for weather with no edge. */
  readonly #heading: number
  readonly #context: BehaviorContext
  readonly #spot = { x: 0, y: 0 }
  #strides: number

  constructor(heading: number, context: BehaviorContext) {
    this.#heading = heading
    this.#context = context
    this.#strides = context.random() * 1000
  }

  /** The height at which weather comes in. */
  get edge(): number | undefined {
    if (this.#heading) return this.#heading > 0 ? this.top : this.bottom
  }

  /** Roughly how many seconds a particle takes to cross the sky. */
  get secondsInView(): number {
    const { speed, lifespan, gravity, drag } = this.#context.options
    const height = this.bottom - this.top
    const pull = Math.max(gravity * this.#heading, 0)
    const pace = (speed[0] + speed[1]) / 2 + Math.min(Math.sqrt((pull * height) / 2), pull / drag || 0)
    // One that dies on the way has a successor at that height, so only weather with no edge goes by its life.
    return this.#heading && pace ? height / pace : lifespan[0]
  }

  /** Keeps a particle on course after a step. What leaves at a side comes back at the other. */
  steer(particle: Particle, dt: number): void {
    particle.y -= (this.#cancelHeadwind(particle, dt) * dt) / 2
    particle.x = wrap(particle.x, this.left, this.right)
    if (!this.#heading) particle.y = wrap(particle.y, this.top, this.bottom)
  }

  /** Pixels by which a height is below the sky, or above it if negative. */
  overshoot(y: number): number {
    return this.#heading && Math.max(y - this.bottom, 0) + Math.min(y - this.top, 0)
  }

  /** The mean velocity downwards, in the last `seconds`, of what now has `vy`. */
  meanFall(vy: number, seconds: number): number {
    const { gravity, drag } = this.#context.options
    return vy - (((gravity * this.#heading < 0 ? 0 : gravity) - drag * vy) * seconds) / 2
  }

  /** A particle that started `age` seconds ago, at a `height` or else anywhere. */
  enter(age: number, height?: number): Particle | undefined {
    const spot = this.#nextSpot()
    const y = height ?? spot.y
    const particle = this.#emit(spot.x, y, age)
    if (!particle) return
    particle.y = y + this.meanFall(particle.vy, age) * age
    this.steer(particle, 0)
    const isStuck = y === this.edge && Math.abs(particle.vy) < 1 && this.meanFall(0, 1) === 0
    if (!isStuck && age < particle.lifespan && !this.overshoot(particle.y)) return particle
    // It would not show, as when a step is longer than a whole crossing.
    particle.lifespan = 0
  }

  /** A particle in mid-flight, if possible outside the part that is `filled`. */
  scatter(filled?: Box): Particle | undefined {
    const { options, random } = this.#context
    let { x, y } = this.#nextSpot()
    for (let tries = 0; filled && contains(filled, x, y) && tries < MOST_TRIES; tries++)
      ({ x, y } = this.#nextSpot())

    // One that can live to cross the sky is as old as its way so far, and so does not die on the rest.
    const height = this.bottom - this.top
    const pace = options.speed[0] + Math.sqrt(Math.max(options.gravity * this.#heading * height, 0) / 2)
    const [shortest] = options.lifespan
    const canCross = this.#heading && height < pace * shortest
    const particle = this.#emit(x, y, canCross ? Math.abs(y - this.edge!) / pace : random() * shortest)
    if (!particle) return
    particle.x = x
    particle.y = y
    return particle
  }

  /** Places by chance alone would leave clumps and bare patches. */
  #nextSpot(): Readonly<Point> {
    const { left, top, right, bottom } = this
    const { random } = this.#context
    this.#strides++
    this.#spot.x = wrap((right - left) * STRIDE_X * this.#strides + JITTER * random(), left, right)
    this.#spot.y = wrap((bottom - top) * STRIDE_Y * this.#strides + JITTER * random(), top, bottom)
    return this.#spot
  }

  /** One that is launched back towards the edge is turned round. */
  #emit(x: number, y: number, age: number): Particle | undefined {
    const particle = this.#context.emit(x, y, age)
    if (!particle) return
    this.#cancelHeadwind(particle, age)
    if (particle.vy * this.#heading < 0) particle.vy *= -1
    return particle
  }

  /** Takes back what a gravity towards the edge has added to a velocity in `seconds`, and gives that. */
  #cancelHeadwind(particle: Particle, seconds: number): number {
    const { gravity, drag } = this.#context.options
    if (gravity * this.#heading >= 0) return 0
    const gain = gravity * coast(drag, seconds)
    particle.vy -= gain
    return gain
  }
}
