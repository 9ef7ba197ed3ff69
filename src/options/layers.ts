import { joinBehaviors } from './join-behaviors'
import type { BubbleOptions, GivenOptions } from './types'

export const MOST_LAYERS = 8

/** Lays each set of options over those before it. What is `undefined` lets them show through, and parts and behaviours add up. */
export function layOver(...sets: GivenOptions[]): GivenOptions {
  const entries = sets.flatMap(Object.entries).filter(([, value]) => value !== undefined)
  const behaviors = sets.flatMap(({ behavior }) => (behavior ? [behavior] : []))
  return {
    ...Object.fromEntries(entries),
    ...(behaviors.length && { behavior: behaviors.reduce(joinBehaviors) }),
    parts: sets.flatMap(({ parts }) => parts ?? []),
  }
}

/**
 * Flattens whatever stands in `preset` into the options of each layer, as `read` gives them.
 * `inspect` sees each entry first, with those that hold it, and gives what it stands for.
 */
export function flattenLayers(
  preset: unknown,
  read: (options: BubbleOptions) => GivenOptions,
  inspect: (entry: unknown, holders: unknown[]) => unknown = (entry) => entry,
): GivenOptions[] {
  const flatten = (given: unknown, holders: unknown[]): GivenOptions[] => {
    const entry = inspect(given, holders)
    const inner = (child: unknown): GivenOptions[] => flatten(child, [...holders, given])
    if (typeof entry === 'function') return inner(entry())
    if (Array.isArray(entry)) return entry.flatMap(inner)
    const { preset: base, ...own } = entry as BubbleOptions
    const options = read(own)
    const below = base === undefined ? [] : inner(base)
    return below.length ? below.map((layer) => layOver(layer, options)) : [options]
  }
  return flatten(preset, [])
}

/** Whether every layer of a ready-made preset, or of a list of them, bursts at a click and leaves no trail. */
export function isForClicks(preset: unknown): boolean {
  const layers = flattenLayers(preset, (own) => own as GivenOptions)
  return layers.every(({ trail, burst = 0 }) => trail === false && burst > 0)
}
