// These match `@types/canvas-confetti`, so that values pass both ways between code typed against either.

/** Where the pieces start, in shares of the canvas. Each is 0.5 by default. */
export interface Origin {
  x?: number | undefined
  y?: number | undefined
}

/** SVG path data. The matrix, which may also be six numbers, maps it to about 10 px around zero. */
export interface PathShape {
  type: 'path'
  path: string
  matrix: DOMMatrix
}

/** An image. The matrix, which may also be six numbers, maps it to about 10 px around zero. */
export interface BitmapShape {
  type: 'bitmap'
  bitmap: ImageBitmap
  matrix: DOMMatrix
}

export type Shape = PathShape | BitmapShape | 'square' | 'circle' | 'star'

/** A tick is 1/60 s. */
export interface Options {
  /** Default 50. A canvas holds 10,000, and then drops its oldest. */
  particleCount?: number | undefined
  /** Degrees anticlockwise from the right. Default 90, which is up. */
  angle?: number | undefined
  /** Degrees, half to each side of `angle`. Default 45. */
  spread?: number | undefined
  /** Pixels a tick; each piece gets 0.5 to 1.5 times this. Default 45. */
  startVelocity?: number | undefined
  /** The share of its speed that a piece keeps in a tick. Default 0.9. */
  decay?: number | undefined
  /** A steady fall of 3 px a tick for each 1. Default 1. */
  gravity?: number | undefined
  /** Pixels a tick to the right. Default 0. */
  drift?: number | undefined
  /** Whether pieces stay upright and face on. Default `false`. */
  flat?: boolean | undefined
  /** How long a piece lives. Default 200; `Infinity` plays until `reset`. */
  ticks?: number | undefined
  origin?: Origin | undefined
  /** CSS colours, dealt in turn. Hex may lack its `#`. */
  colors?: string[] | undefined
  /** Each piece takes one at random. Default `['square', 'circle']`. */
  shapes?: Shape[] | undefined
  /** A piece is about 10 px times this. Default 1. */
  scalar?: number | undefined
  /** Without one, confetti is above everything, modal dialogs too. */
  zIndex?: number | undefined
  /** Shows nothing to a visitor who asks for less motion. Default `true`. */
  disableForReducedMotion?: boolean | undefined
}

export interface GlobalOptions {
  /** Gives the canvas as many pixels as it covers on the screen. Default `false`. */
  resize?: boolean | undefined
  /**
   * Paints in a worker. A canvas of your own then belongs to that worker for good, and you can no longer draw on it.
   * Default `false` for a canvas of your own, and `true` without one.
   */
  useWorker?: boolean | undefined
  /** As the option of a call, for every call. */
  disableForReducedMotion?: boolean | undefined
}

/** Ends all confetti on the canvas, and resolves its promises. */
export type Reset = () => void

/** Throws confetti on one canvas. The promise resolves when that is empty again. */
export interface CreateTypes {
  (options?: Options): Promise<null> | null
  reset: Reset
}
