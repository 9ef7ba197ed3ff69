import { measureLines, paintLines } from '../render/paint-lines'
import type { Part } from './part'

/** The thin lines that a behaviour draws. */
export const lines: Part = { lines: { measure: measureLines, paint: paintLines } }
