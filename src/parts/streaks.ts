import { paintStreak } from '../render/paint-streak'
import type { Part } from './part'

/** Round-ended lines, for linked or stretched circles. Without it those are ellipses. */
export const streaks: Part = { streaks: paintStreak }
