import { knownPresets, type NamedPreset, type PresetCatalog } from '../../options/catalog'
import { checkOption } from '../../options/check'
import { PRESET_LOADERS, type PresetName } from './preset-loaders'

const fetched: Record<string, NamedPreset> = {}

/** The presets that a component can have by name now. One that was fetched stays the same function. */
export function presetsAtHand(): PresetCatalog {
  return { ...knownPresets.catalog, ...fetched }
}

/** The presets that a `preset` option names, and that have yet to be fetched. Throws for a name that is none. */
export function missingPresets(preset: unknown): PresetName[] {
  const missing: PresetName[] = []
  const standIns = (Object.keys(PRESET_LOADERS) as PresetName[]).map((name) => {
    const noteMissing = (): object => {
      missing.push(name)
      return {}
    }
    return [name, noteMissing]
  })
  checkOption('preset', preset, { ...Object.fromEntries(standIns), ...presetsAtHand() })
  return missing
}

export async function fetchPreset<Name extends PresetName>(name: Name): Promise<void> {
  fetched[name] = (await PRESET_LOADERS[name]())[name]
}
