import { native } from '../../basics/native'

/** Paints a picture that a script may show but not read, in the viewport's pixels. */
export type UnreadablePicture = (context: CanvasRenderingContext2D) => void

/** An element as it is being sketched. The context's units are the viewport's pixels. */
export interface Subject {
  context: CanvasRenderingContext2D
  element: Element
  style: CSSStyleDeclaration
  rect: DOMRect
  /** Pixels of the viewport to each of the element's own, after transforms and zoom. */
  scale: number
  /** The whole sketch's list, to add to. */
  unreadable: UnreadablePicture[]
}

/** A computed length in pixels of the viewport. A percentage is a share of `whole`, and a keyword is 0. */
export function lengthOf(css: string, scale: number, whole: number = 0): number {
  return parseFloat(css) * (css.endsWith('%') ? whole / 100 : scale) || 0
}

/** A canvas that is kept in memory, from where reading it back is quick. */
export function createContext(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(native(document).createElement('canvas'), { width, height })
  return canvas.getContext('2d', { willReadFrequently: true })!
}
