import type { Part } from '../basics/part'
import { paintStreak } from '../render/paint-streak'
import type { PaintParts } from '../render/paint-types'

/** Round-ended lines, for linked or stretched circles. Without it those are ellipses. */
export const streaks = { streaks: paintStreak } satisfies PaintParts as Part
