import type { Part } from '../basics/part'
import { createEdgePainter } from '../render/paint-edges'
import type { PaintParts } from '../render/paint-types'
import { createBlendRescue } from '../wiring/blend-rescue'
import type { PageParts } from '../wiring/page-parts'
import { ownBehaviors } from './own-behaviors'
import { pixels } from './pixels'
import { sprites } from './sprites'

export const ALL_PARTS = {
  ...ownBehaviors,
  ...sprites,
  ...pixels,
  edges: createEdgePainter,
  blendRescue: createBlendRescue,
} satisfies PaintParts & PageParts as Part
