import type { Stroke } from './frame'

/** Pixels. A sum of short strokes that rounds this much short of a drop has reached it. */
const TOLERANCE = 1e-6

/** Called with a stroke, and how far along it, from 0 to 1, a particle belongs. */
export type OnTrailPoint = (stroke: Stroke, along: number) => void

function lengthOf({ from, to }: Stroke): number {
  return Math.hypot(to.x - from.x, to.y - from.y)
}

/** Of more than about `most` drops only the last are made, since they would push the others out anyway. */
type TrailWalker = (strokes: readonly Stroke[], spacing: number, most: number, drop: OnTrailPoint) => void

/** The result finds the places of particles on the pointers' paths: at the start of each, and evenly from there on. */
export function createTrailWalker(): TrailWalker {
  /** For each pointer, the pixels of travel since its last drop. */
  const travel = new Map<Stroke['id'], number>()

  return (strokes, spacing, most, drop) => {
    let surplus = -most - strokes.length
    for (const stroke of strokes) surplus += lengthOf(stroke) / spacing

    for (const stroke of strokes) {
      const length = lengthOf(stroke)
      const before = stroke.first ? 0 : Math.min(travel.get(stroke.id) ?? 0, spacing)
      const drops = length ? Math.floor((before + length + TOLERANCE) / spacing) : 0
      const skipped = Math.max(Math.min(drops, Math.floor(surplus)), 0)
      surplus -= skipped
      if (stroke.first) drop(stroke, 0)
      // Counted down, since a huge `skipped` could not be counted up from.
      for (let left = Math.min(drops - skipped, most); left > 0; left--) {
        drop(stroke, Math.min(((drops - left + 1) * spacing - before) / length, 1))
      }
      travel.set(stroke.id, before + length - drops * spacing)
    }
    // Some browsers never use a finger's id again.
    if (travel.size > 64) travel.clear()
  }
}
