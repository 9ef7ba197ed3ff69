import { createBehaviors } from '../simulation/behaviors'
import type { Part } from './part'

/** Runs a layer's behaviours. */
export const behaviors: Part = { behaviors: createBehaviors }
