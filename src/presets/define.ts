import { warnOnce } from '../basics/messages'
import { checkSettings, type SettingRules } from '../basics/settings'
import type { BubbleOptions } from '../options/types'

/** Every preset takes these two options as settings too, so that one layer of a list can have its own. */
type CommonSettings = Pick<BubbleOptions, 'colors' | 'lifespan'>

/** A ready-made effect: a function from its own settings to options. */
export interface DescribedPreset<Settings> {
  (settings?: Settings & CommonSettings): BubbleOptions
  /** @internal What it takes, by which attributes are read. */
  readonly settings: SettingRules
}

/** Makes a preset that throws for a wrong setting, and warns of an unknown one. */
export function definePreset<Settings extends object = object>(
  rules: SettingRules<Settings>,
  build: (settings: Settings) => BubbleOptions,
): DescribedPreset<Settings> {
  const preset = ({ colors, lifespan, ...own }: CommonSettings = {}): BubbleOptions => ({
    ...build(checkSettings(rules, own as Settings, warnOnce)),
    ...(colors !== undefined && { colors }),
    ...(lifespan !== undefined && { lifespan }),
  })
  return Object.assign(preset, { settings: rules as SettingRules })
}
