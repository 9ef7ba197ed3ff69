import type { Part } from '../basics/part'
import { hoveredBox } from '../page/input/hover'
import type { PageParts } from '../wiring/page-parts'

/** The `over` of a behaviour's pointer. */
export const hover = { hover: hoveredBox } satisfies PageParts as Part
