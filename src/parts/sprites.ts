import { backdropOf } from '../page/theme/theme'
import { splitShape } from '../particles/split-shape'
import { createSprites } from '../render/sprites/sprites'
import type { Part } from './part'

/** Text, images, drawn shapes and glow. */
export const sprites: Part = { sprites: createSprites, split: splitShape, backdrop: backdropOf }
