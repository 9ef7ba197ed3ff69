/** One thing that a mouse, pen or finger has done, at a point of the viewport. */
export interface PointerReport {
  /** `update`: it has not travelled, but a button or what lies under it has changed. `lift`: its path is broken. */
  type: 'move' | 'update' | 'lift' | 'tap'
  /** `mouse`, `pen`, or a finger's number. */
  id: string | number
  x: number
  y: number
  touch: boolean
  down: boolean
  /** The element under it, and that one's ancestors. */
  path: readonly EventTarget[]
  /** The path is that of the element where it was pressed, which may no longer be under it. */
  captured: boolean
}
