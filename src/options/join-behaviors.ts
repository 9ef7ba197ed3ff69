import { same } from '../basics/same'
import type { Behavior } from '../simulation/behavior'

/**
 * The behaviours of a preset, joined by those that are given beside it. A ready-made one takes the place of the
 * preset's of its kind. Others run last, unless the preset has them already. An empty list removes all.
 */
export function joinBehaviors(own: readonly Behavior[], given: readonly Behavior[]): readonly Behavior[] {
  if (!given.length) return given
  const ofKind = (list: readonly Behavior[], { kind }: Behavior): Behavior[] =>
    list.filter((other) => kind && other.kind === kind)
  const kept = own.flatMap((behavior) => {
    const replacements = ofKind(given, behavior)
    if (!replacements.length) return behavior
    return behavior === ofKind(own, behavior)[0] ? replacements : []
  })
  return [...kept, ...given.filter((behavior) => !kept.some((other) => same(other, behavior)))]
}
