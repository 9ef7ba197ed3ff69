import { createBoxFinder } from '../page/geometry/box-finder'
import type { Part } from './part'

/** The `boxes` of a behaviour's context. */
export const boxes: Part = { boxes: createBoxFinder }
