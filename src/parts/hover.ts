import { hoveredBox } from '../page/input/hover'
import type { Part } from './part'

/** The `over` of a behaviour's pointer. */
export const hover: Part = { hover: hoveredBox }
