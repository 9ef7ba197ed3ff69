// Makes particles of a call's options. The unit of time is canvas-confetti's tick, 1/60 s.
import { LEAST_DRAG } from '../../basics/drag'
import { listOf } from '../../basics/list-of'
import { Particle } from '../../particles/particle'
import { NO_TRAITS, type Traits } from '../../particles/traits'
import { colorsOf } from './colors'
import { figureOf, type ConfettiFigure } from './figures'
import type { ConfettiStage } from './stage'
import type { Options, Shape } from './types'
import { entriesOf, numberOf } from './values'

/** What the pieces of one call share. */
export interface Volley extends Traits {
  /** Pixels a tick to the right and down, on top of the flight, which drag does not touch. */
  drift: number
  fall: number
  isFlat: boolean
  colors: string[]
  figures: ConfettiFigure[]
}

export const MOST_PIECES = 10000

const COLORS = ['#26ccff', '#a25afd', '#ff5e7e', '#88ff5a', '#fcff42', '#ffa62d', '#ff36ff']
const SHAPES: Shape[] = ['square', 'circle']
const FALL_PER_GRAVITY = 3
/** A `decay` of 0 would be an infinite drag. This one also ends the flight in a tick. */
const LEAST_DECAY = 1e-6

export function launch(options: Options, { canvas, width, height }: ConfettiStage): Particle[] {
  const decay = numberOf(options.decay, 0.9)
  const drag = -Math.log(Math.abs(decay) || LEAST_DECAY)
  // canvas-confetti slows in steps and a particle smoothly. With this start, they meet at every tick.
  const speed = numberOf(options.startVelocity, 45) * (drag > LEAST_DRAG ? drag / (1 - decay) : 1)
  const volley: Volley = {
    ...NO_TRAITS,
    drag,
    drift: numberOf(options.drift, 0),
    fall: numberOf(options.gravity, 1) * FALL_PER_GRAVITY,
    isFlat: !!options.flat,
    colors: colorsOf(options.colors, COLORS, canvas),
    figures: entriesOf(options.shapes, SHAPES, figureOf),
  }
  const count = Math.floor(Math.min(numberOf(options.particleCount, 50), MOST_PIECES))
  return listOf(count, (index) => {
    const piece = new Particle(
      numberOf(options.origin?.x, 0.5) * width,
      numberOf(options.origin?.y, 0.5) * height,
    )
    const degrees = numberOf(options.angle, 90) + numberOf(options.spread, 45) * (Math.random() - 0.5)
    const ownSpeed = speed * (Math.random() + 0.5)
    piece.vx = ownSpeed * Math.cos((degrees * Math.PI) / 180)
    piece.vy = -ownSpeed * Math.sin((degrees * Math.PI) / 180)
    piece.lifespan = numberOf(options.ticks, 200)
    piece.scale = Math.abs(numberOf(options.scalar, 1))
    piece.color = index % volley.colors.length
    piece.seed = Math.random()
    piece.rotation = Math.random() * 120 - 60
    piece.spin = Math.random() * 5 - 2.5
    piece.flip = (Math.random() + 1) / 70
    piece.traits = volley
    return piece
  })
}
