import { layOver } from './check'
import type { Rule } from './rules'
import { effectRules, layerRules } from './table'
import type { EffectSettings, GivenOptions, LayerSettings, Settings } from './types'

/** For each rule, the value of the first source that has one, or else the default. */
function fill<Filled>(rules: Record<keyof Filled, Rule>, sources: readonly GivenOptions[]): Filled {
  const entries = Object.entries<Rule>(rules).map(([name, { fallback }]) => {
    const values = sources.map((source) => source[name as keyof GivenOptions])
    return [name, values.find((value) => value !== undefined) ?? fallback]
  })
  return Object.fromEntries(entries)
}

/** Lays checked options over each layer of their preset, that over `base`, and that over the defaults. */
export function resolveSettings(given: GivenOptions, base: GivenOptions = {}): Settings {
  const presets = given.preset?.length ? given.preset : [{}]
  const layers = presets.map((preset) => {
    const chosen = layOver(preset, given)
    // The default outline suits only the default colour.
    const outline = chosen.colors ? { strokeColor: 'auto' } : {}
    return fill<LayerSettings>(layerRules, [chosen, outline, base])
  })
  return { ...fill<EffectSettings>(effectRules, [given, ...presets]), layers }
}
