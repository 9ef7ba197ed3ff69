import { BubbleEffect } from '../../bubble-effect'

/** Fetches all the presets, since a button may name any of them and its click cannot wait. */
export async function loadPresets(): Promise<void> {
  const { presets } = await import('./all-presets')
  BubbleEffect.presets ??= presets
}
