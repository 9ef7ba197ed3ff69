import type { Part } from '../basics/part'
import { createBoxFinder } from '../page/geometry/box-finder'
import type { ContextParts } from '../simulation/behavior-run'

/** The `boxes` of a behaviour's context. */
export const boxes = { boxes: createBoxFinder } satisfies ContextParts as Part
