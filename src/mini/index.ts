import { takeValues } from '../options/values'
import type { BurstTarget } from '../page/input/burst-target'
import { burstGiven } from './burst'
import { playGiven } from './player'
import type { MiniBurstOptions, PlayOptions } from './types'

export { ownBehaviors } from '../parts/own-behaviors'
export { pixels } from '../parts/pixels'
export { streaks } from '../parts/streaks'
export { sprites } from '../parts/sprites'
export type { MiniBurstOptions, PlayOptions }

/** Runs one look over the whole page; with no preset, the bubble trail. The result ends it at once. */
export function play(options: PlayOptions = {}): () => void {
  return playGiven(takeValues(options))
}

/** Throws particles from a target, over the whole page. The promise resolves when the last has gone, or at once if none may show. */
export function burst(target: BurstTarget, options: MiniBurstOptions = {}): Promise<void> {
  return burstGiven(target, takeValues(options))
}
