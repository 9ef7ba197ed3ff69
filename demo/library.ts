import type * as library from '../src/index'
import type { SettingRules } from '../src/basics/settings'

export type Settings = Readonly<Record<string, unknown>>

interface NamedPreset {
  (settings?: Settings): library.BubbleOptions
  readonly settings?: SettingRules
}

interface FullScript {
  BubbleEffect: typeof library.BubbleEffect & { arcade: typeof library.arcade }
}

/** The page loads the full script as a user's page would, and drives it through its global. */
export const { BubbleEffect } = window as unknown as FullScript
export type BubbleEffect = library.BubbleEffect

export const catalog = BubbleEffect.presets as Readonly<Record<string, NamedPreset>>
