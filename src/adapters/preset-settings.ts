// Hands a preset the settings that were written beside the options, as attributes or as props.
import { warnOnce } from '../basics/messages'
import { SETTING_CHECKS } from '../basics/settings'
import type { NamedPreset, PresetCatalog } from '../options/catalog'
import type { BubbleOptions } from '../options/types'
import { checkAmong } from './attributes/text-check'
import type { Report } from './report'

/** Values, or their text, by the name of their setting. `label` is what messages call one. */
export type GivenSettings = Record<string, { label: string; value: unknown }>

export function takes(preset: NamedPreset, name: string): boolean {
  return !!preset.settings?.[name]
}

/** Calls a preset with those of the settings that it takes. A wrong one keeps its default, after `report` has been told. */
export function callPreset(preset: NamedPreset, settings: GivenSettings, report: Report): BubbleOptions {
  const own: Record<string, unknown> = {}
  for (const [name, { label, value }] of Object.entries(settings)) {
    try {
      if (takes(preset, name)) own[name] = checkAmong(SETTING_CHECKS, preset.settings![name], value, label)
    } catch (error) {
      report(error)
    }
  }
  return preset(own as never)
}

/** Warns of each setting that none of the chosen presets takes, and says which would. */
export function warnOfUnused(
  settings: GivenSettings,
  chosen: readonly NamedPreset[],
  presets: PresetCatalog = {},
): void {
  for (const [name, { label }] of Object.entries(settings)) {
    if (chosen.some((preset) => takes(preset, name))) continue
    const takers = Object.keys(presets).filter((key) => takes(presets[key], name))
    if (name === 'font') takers.unshift('text')
    warnOnce(`no chosen preset takes ${label}${takers.length ? `; it goes with ${takers.join(', ')}` : ''}`)
  }
}
