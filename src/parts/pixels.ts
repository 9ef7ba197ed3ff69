import type { Part } from '../basics/part'
import type { PaintParts } from '../render/paint-types'
import { createPixelPainter } from '../render/pixels/pixel-painter'

/** Crowds of thousands of small circles. */
export const pixels = { pixels: createPixelPainter } satisfies PaintParts as Part
