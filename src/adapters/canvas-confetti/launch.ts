// Makes the pieces of a call. The unit of time is canvas-confetti's tick, 1/60 s.
import { listOf } from '../../basics/list-of'
import type { CanvasSize, ConfettiCall, ConfettiFigure } from './orders'

/** A figure with its path parsed. */
export interface ReadyFigure extends ConfettiFigure {
  outline: Path2D | undefined
}

/** What is left to chance about a piece. Where it is follows from these and its age. */
export interface Piece {
  /** Pixels in its first tick. */
  vx: number
  vy: number
  /** Radians at the start, and radians a tick: of its turn in the plane, and of its tumble in depth. */
  turn: number
  turnSpeed: number
  tumble: number
  tumbleSpeed: number
  color: string
  figure: ReadyFigure
}

/** The pieces of one call. */
export interface Volley {
  call: ConfettiCall
  /** Milliseconds, on the clock of the thread that paints. */
  thrownAt: number
  /** Where they start, in pixels. */
  x: number
  y: number
  pieces: Piece[]
}

export const MOST_PIECES = 10000
export const TICKS_PER_MILLISECOND = 0.06

const between = (low: number, high: number): number => low + (high - low) * Math.random()

export function launch(call: ConfettiCall, { width, height }: CanvasSize): Volley {
  const figures = call.figures.map((figure) => ({
    ...figure,
    outline: figure.path ? new Path2D(figure.path) : undefined,
  }))
  const pieces = listOf(Math.floor(Math.min(call.particleCount, MOST_PIECES)), (index): Piece => {
    const direction = ((call.angle + call.spread * between(-0.5, 0.5)) * Math.PI) / 180
    const speed = call.startVelocity * between(0.5, 1.5)
    return {
      vx: speed * Math.cos(direction),
      vy: -speed * Math.sin(direction),
      turn: between(-1, 1),
      turnSpeed: between(-0.045, 0.045),
      tumble: between(0, 4 * Math.PI),
      tumbleSpeed: between(0.09, 0.18),
      color: call.colors[index % call.colors.length],
      figure: figures[Math.floor(between(0, figures.length))],
    }
  })
  return { call, thrownAt: performance.now(), x: call.x * width, y: call.y * height, pieces }
}
