import type { Part } from '../basics/part'
import { backdropOf } from '../page/theme/theme'
import { splitShape } from '../particles/split-shape'
import type { PaintParts } from '../render/paint-types'
import { createSprites } from '../render/sprites/sprites'
import type { LayerParts } from '../simulation/layer'
import type { PageParts } from '../wiring/page-parts'

/** Text, images, drawn shapes and glow. */
export const sprites = {
  sprites: createSprites,
  split: splitShape,
  backdrop: backdropOf,
} satisfies PaintParts & LayerParts & PageParts as Part
