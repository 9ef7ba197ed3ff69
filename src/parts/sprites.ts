import { Sprites } from '../render/sprites/sprites'
import type { Part } from './part'

/** Text, images, drawn shapes and glow. */
export const sprites: Part = { sprites: (onStale) => new Sprites(onStale) }
