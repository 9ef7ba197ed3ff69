// The light entry, which checks its options.
import type { BurstTarget } from '../page/input/burst-target'
import { checkMiniOptions } from './check'
import { burst as uncheckedBurst, play as uncheckedPlay } from './index'
import type { MiniBurstOptions, PlayOptions } from './types'

export { ownBehaviors, pixels, sprites, streaks } from './index'
export type { MiniBurstOptions, PlayOptions }

export function play(options: PlayOptions = {}): () => void {
  checkMiniOptions(options, false)
  return uncheckedPlay(options)
}

export function burst(target: BurstTarget, options: MiniBurstOptions = {}): Promise<void> {
  checkMiniOptions(options, true)
  return uncheckedBurst(target, options)
}
