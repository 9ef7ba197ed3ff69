/** A position in pixels; y points down. */
export interface Point {
  x: number
  y: number
}
