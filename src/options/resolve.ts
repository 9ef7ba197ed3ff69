import { layOver } from './layers'
import { controllerRules, layerRules, pageRules, type Rule } from './table'
import type { GivenOptions, LayerSettings, LightSettings, PageSettings, Settings } from './types'

/** For each rule, the value of the first source that has one, or else the default. */
function fill<Filled>(rules: Record<keyof Filled, Rule>, sources: readonly GivenOptions[]): Filled {
  const entries = Object.entries<Rule>(rules).map(([name, { fallback }]) => {
    const values = sources.map((source) => source[name as keyof GivenOptions])
    return [name, values.find((value) => value !== undefined) ?? fallback]
  })
  return Object.fromEntries(entries)
}

/** Lays options over each layer of their preset, that over `base`, and that over the defaults. */
export function resolveLight(given: GivenOptions, base: GivenOptions = {}): LightSettings {
  const presets = given.preset?.length ? given.preset : [{}]
  const layers = presets.map((preset) => {
    const chosen = layOver(preset, given)
    // The default outline suits only the default colour.
    const outline = chosen.colors ? { strokeColor: 'auto' } : {}
    const layer = fill<LayerSettings>(layerRules, [chosen, outline, base])
    // A count that is asked for outranks a capacity that was not.
    const capacity = given.maxParticles ?? (given.burst ? 0 : preset.maxParticles)
    return capacity ? layer : { ...layer, maxParticles: Math.max(layer.maxParticles, layer.burst) }
  })
  return { ...fill<PageSettings>(pageRules, [given, ...presets]), layers, duration: given.duration }
}

/** The same, with the options that need the controller. */
export function resolveSettings(given: GivenOptions, base?: GivenOptions): Settings {
  type Own = Omit<Settings, keyof LightSettings>
  return { ...resolveLight(given, base), ...fill<Own>(controllerRules, [given, ...(given.preset ?? [])]) }
}
