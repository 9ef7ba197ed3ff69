import type { Box } from '../../basics/box'
import type { Copy, Styles } from './copy'
import type { Origins } from './layout'

/** What stays the same while one copy is made. */
export interface Job {
  copy: Copy
  /** What is to be seen. */
  subject: Element
  /** The subject, or for one that lies within a line of text, the block that lays it out. */
  root: Element
  /** The part of the viewport that counts. */
  box: Box
  /** Device pixels to a CSS pixel. */
  ratio: number
  /** Elements that may still be copied. Below 0, the copy lacks some and is of no use. */
  allowance: number
  /** Lets the caller overrule the styles that were read. */
  adjust(element: Element, styles: Styles): void
}

/** What an element takes from those round it. */
export interface Surroundings {
  parent?: Styles
  origins: Origins
  /** The turns of the 3D scene that it stands in, if any. */
  scene?: DOMMatrix
  /** It is outside the subject, and there only to take its room. */
  isFiller: boolean
  isUnderGlass: boolean
}
