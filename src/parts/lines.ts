import type { Part } from '../basics/part'
import { measureLines, paintLines } from '../render/paint-lines'
import type { PaintParts } from '../render/paint-types'

/** The thin lines that a behaviour draws. */
export const lines = { lines: { measure: measureLines, paint: paintLines } } satisfies PaintParts as Part
