import { BubbleEffect } from '../../bubble-effect'

/** Fetches the presets, so that they can be asked for by name. */
export async function loadPresets(): Promise<void> {
  const { presets } = await import('./all-presets')
  BubbleEffect.presets ??= presets
}
