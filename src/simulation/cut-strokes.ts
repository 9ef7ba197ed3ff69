import { contains, type Box } from '../basics/box'
import type { Frame, Stroke } from './frame'

/** Pixels around a zone, so that nothing is dropped on its very edge. */
const MARGIN = 1e-7

type Interval = [enter: number, leave: number]

/** Between which shares of its length a stroke is inside a zone. They are not in order if it misses. */
function crossing({ from, to }: Stroke, zone: Box): Interval {
  const within = (start: number, end: number, low: number, high: number): Interval => {
    if (start === end) return start >= low && start <= high ? [0, 1] : [1, 0]
    const [first, second] = [(low - MARGIN - start) / (end - start), (high + MARGIN - start) / (end - start)]
    return [Math.min(first, second), Math.max(first, second)]
  }
  const across = within(from.x, to.x, zone.left, zone.right)
  const down = within(from.y, to.y, zone.top, zone.bottom)
  return [Math.max(across[0], down[0], 0), Math.min(across[1], down[1], 1)]
}

function partOf(stroke: Stroke, enter: number, leave: number): Stroke {
  const { from, to, start, end } = stroke
  const at = (share: number): Frame['taps'][number] => ({
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share,
  })
  return {
    ...stroke,
    from: at(enter),
    to: at(leave),
    first: stroke.first && enter === 0,
    start: start + (end - start) * enter,
    end: start + (end - start) * leave,
  }
}

/** The parts of a stroke that lie in none of the zones. */
export function cutStroke(stroke: Stroke, zones: readonly Box[]): Stroke[] {
  const crossings = zones.map((zone) => crossing(stroke, zone)).filter(([enter, leave]) => enter < leave)
  if (!crossings.length) return [stroke]
  const parts: Stroke[] = []
  let reached = 0
  for (const [enter, leave] of crossings.sort((first, second) => first[0] - second[0])) {
    if (enter > reached) parts.push(partOf(stroke, reached, enter))
    reached = Math.max(reached, leave)
  }
  if (reached < 1) parts.push(partOf(stroke, reached, 1))
  return parts
}

/**
 * The same for a real pointer, whose events have shown both ends to be clear. A zone that seems
 * to hold one of them must lie under something else, and does not count.
 */
export function cutRealStroke(stroke: Stroke, zones: readonly Box[]): Stroke[] {
  const { from, to } = stroke
  const uncovered = zones.filter((zone) => !contains(zone, from.x, from.y) && !contains(zone, to.x, to.y))
  return cutStroke(stroke, uncovered)
}
