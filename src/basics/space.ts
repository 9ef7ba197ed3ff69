import type { Box } from './box'

/** A 2D transform, with the fields of CSS's `matrix()`. Plain numbers cost far less than a `DOMMatrix`. */
export interface Matrix {
  readonly a: number
  readonly b: number
  readonly c: number
  readonly d: number
  readonly e: number
  readonly f: number
}

/** Where an effect is on the screen. Without a wrapper, its pixels are the viewport's. */
export interface Space {
  /** The part of the wrapper that is in view. */
  area: Box
  /** Device pixels per pixel of the wrapper. */
  ratio: number
  toClient: Matrix
  toWrapper: Matrix
  /** The CSS `zoom` of its content. */
  zoom: number
}
