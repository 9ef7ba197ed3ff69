import type { BurstTarget } from '../page/input/burst-target'
import { burstGiven } from './burst'
import { checkMiniOptions } from './check'
import { playGiven } from './player'
import type { MiniBurstOptions, PlayOptions } from './types'

export { ownBehaviors } from '../parts/own-behaviors'
export { pixels } from '../parts/pixels'
export { streaks } from '../parts/streaks'
export { sprites } from '../parts/sprites'
export type { MiniBurstOptions, PlayOptions }

/** A server shows nothing, and has no parser to ask about colours. */
const isServer = (): boolean => typeof window === 'undefined'

/** Runs one look over the whole page; with no preset, the bubble trail. The result ends it at once. A wrong option throws. */
export function play(options: PlayOptions = {}): () => void {
  return isServer() ? () => {} : playGiven(checkMiniOptions(options))
}

/**
 * Throws particles from a target, over the whole page. The promise resolves when the last has gone, or at once if
 * none may show. A wrong target or option throws.
 */
export function burst(target: BurstTarget, options: MiniBurstOptions = {}): Promise<void> {
  return isServer() ? Promise.resolve() : burstGiven(target, checkMiniOptions(options, true))
}
