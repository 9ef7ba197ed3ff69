import type { Part } from '../basics/part'
import { paintEdges } from '../render/paint-edges'
import type { PaintParts } from '../render/paint-types'
import { ownBehaviors } from './own-behaviors'
import { pixels } from './pixels'
import { sprites } from './sprites'

export const ALL_PARTS = {
  ...ownBehaviors,
  ...sprites,
  ...pixels,
  edges: paintEdges,
} satisfies PaintParts as Part
