import type { EffectSettings, LayerSettings } from '../options/types'

/** The effect's settings with those of its first layer. */
export type Settings = EffectSettings & LayerSettings
