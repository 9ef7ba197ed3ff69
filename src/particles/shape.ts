interface Placed {
  /** Where its centre starts, from the point at which it is emitted, in shares of its size. Default: on that point. */
  offset?: { readonly x: number; readonly y: number }
}

/** Text, tinted by `colors`. */
export interface TextShape extends Placed {
  /** Each grapheme of a string is a shape of its own; the entries of a list stay whole. */
  text: string | readonly string[]
  /** A CSS font such as `'bold Georgia, serif'`; `size` sets its size. Default `'sans-serif'`. */
  font?: string
}

/** A picture, centred, with its longer side as long as `size`. */
export interface ImageShape extends Placed {
  image: string | HTMLImageElement | HTMLCanvasElement | ImageBitmap
}

/** SVG path data in any coordinates, centred and fitted to `size`. */
export interface PathShape extends Placed {
  path: string
}

/** Your own drawing. It is kept as a sprite, so it is not called each frame. */
export interface DrawShape extends Placed {
  /** Draw around (0, 0), within a square of side `size`. Fill and stroke styles are set. */
  draw(context: CanvasRenderingContext2D, size: number, color: string): void
}

/** What a particle looks like. */
export type Shape = 'circle' | TextShape | ImageShape | PathShape | DrawShape
