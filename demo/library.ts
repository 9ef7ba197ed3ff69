import type * as dust from '../src/dust/index'
import type * as library from '../src/index'
import type { SettingRules } from '../src/basics/settings'

// The library's own checks, so that the page accepts exactly what a snippet's reader will.
export { readShapeField } from '../src/adapters/attributes/shape-text'
export { same } from '../src/basics/same'
export type { SettingRule, SettingRules } from '../src/basics/settings'
export type { Behavior, BubbleOptions, PauseReason } from '../src/index'
export { checkByRule, checkOption, checkOptions } from '../src/options/check'
export { controllerRules, optionTable } from '../src/options/table'
export { squash } from '../src/options/text'

export type Settings = Readonly<Record<string, unknown>>

interface NamedPreset {
  (settings?: Settings): library.BubbleOptions
  readonly settings?: SettingRules
}

interface FullScript {
  BubbleEffect: typeof library.BubbleEffect & Pick<typeof library, 'arcade'> & typeof dust
}

/** The page loads the full script as a user's page would, and drives it through its global. */
export const { BubbleEffect } = window as unknown as FullScript
export type BubbleEffect = library.BubbleEffect

export const catalog = BubbleEffect.presets as Readonly<Record<string, NamedPreset>>
