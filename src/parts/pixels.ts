import { createPixelPainter } from '../render/pixels/pixel-painter'
import type { Part } from './part'

/** Crowds of thousands of small circles. */
export const pixels: Part = { pixels: createPixelPainter }
