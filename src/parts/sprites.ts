import { splitShape } from '../particles/split-shape'
import { Sprites } from '../render/sprites/sprites'
import type { Part } from './part'

/** Text, images, drawn shapes and glow. */
export const sprites: Part = { sprites: (canvas, onStale) => new Sprites(canvas, onStale), split: splitShape }
