import { paintEdges } from '../render/paint-edges'
import { ownBehaviors } from './own-behaviors'
import type { Part } from './part'
import { pixels } from './pixels'
import { sprites } from './sprites'

export const ALL_PARTS: Part = { ...ownBehaviors, ...sprites, ...pixels, edges: paintEdges }
