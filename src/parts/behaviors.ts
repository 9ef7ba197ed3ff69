import type { Part } from '../basics/part'
import { createBehaviors } from '../simulation/behaviors'
import type { LayerParts } from '../simulation/layer'

/** Runs a layer's behaviours. */
export const behaviors = { behaviors: createBehaviors } satisfies LayerParts as Part
