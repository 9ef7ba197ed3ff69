import type { Scheduler } from '../actions/scheduler'
import type { Box } from '../basics/box'
import type { Part } from '../basics/part'
import type { Point } from '../basics/point'
import type { LookSettings } from '../particles/look'
import type { Particle } from '../particles/particle'
import type { ParticlePool } from '../particles/particle-pool'
import type { Pointer, Stroke } from './frame'
import type { PageBox, PageWork } from './page-work'

/**
 * Starts when a pointer first arrives. The function that it returns is called each frame with the
 * seconds passed, and answers whether anything still moves; false lets the frame loop sleep until
 * the pointer moves again.
 */
export interface Behavior {
  (context: BehaviorContext): (dt: number) => boolean
  /** Behaviours with equal recipes count as the same, so that `update` does not restart them. */
  recipe?: readonly unknown[]
  /** It needs no pointer: it starts with the effect, and after `stop()` goes on until the last particle has gone. */
  ambient?: boolean
  /** @internal The name of a ready-made one. Beside a preset, it takes the place of the preset's of that name. */
  kind?: string
  /** @internal The optional parts that it needs. */
  parts?: readonly Part[]
}

/** What a behaviour works with. Each object stays the same and is kept up to date, so destructure freely. */
export interface BehaviorContext {
  /** The particles of its layer. They have already moved when a step is called. */
  pool: ParticlePool
  /** The behaviour's own: it ticks just before each step, and ends with the behaviour. */
  scheduler: Scheduler
  pointer: Readonly<Pointer>
  /** The straight pieces of every pointer's path since the last step. */
  strokes: readonly Readonly<Pick<Stroke, 'from' | 'to' | 'start' | 'end'>>[]
  /** The clicks and taps since the last step. */
  taps: readonly Readonly<Point>[]
  /** The part of the wrapper that is in view. */
  area: Readonly<Box>
  /** The layer's options, in long form. */
  options: Readonly<
    Pick<LookSettings, 'colors' | 'shape' | 'size' | 'lifespan' | 'speed' | 'angle' | 'gravity' | 'drag'> & {
      trail: boolean
      burst: number
      opacity: number
    }
  >
  /** The behaviour's own seeded random numbers, from 0 up to 1. */
  random(): number
  /** Adds a particle in the layer's look that stays until its `lifespan` is set to 0 or the behaviour ends. */
  keep(x: number, y: number): Particle
  /** Launches an ordinary particle, `age` seconds ago. Gives nothing once the effect is stopped. */
  emit(x: number, y: number, age?: number): Particle | undefined
  /** Draws a thin line under the particles, until the next step. `color` is an index into `colors`. */
  line(from: Readonly<Point>, to: Readonly<Point>, opacity: number, color?: number): void
  /** The elements in view that match. They are measured before each step, so the first call gives none. */
  boxes(selector: string): readonly Readonly<PageBox>[]
  /** @internal Takes part in the effect's passes over the page, from the next frame until the behaviour ends. */
  join(work: PageWork): void
  /** @internal Asks for a frame. */
  wake(): void
}
