import { layerDefaults, pageDefaults } from './defaults'
import { layOver } from './layers'
import type { FilledLayerOptions, GivenOptions, LightSettings } from './types'

/** Lays options over each layer of their preset, that over `base`, and that over the defaults. */
export function resolveLight(given: GivenOptions, base: GivenOptions = {}): LightSettings {
  const presets = given.preset?.length ? given.preset : [{}]
  const layers = presets.map((preset) => {
    // The default outline suits only the default colour.
    const outline = (given.colors ?? preset.colors) ? { strokeColor: 'auto' } : {}
    const layer = layOver(layerDefaults, base, outline, preset, given) as FilledLayerOptions
    // A count that is asked for outranks a capacity that was not.
    const capacity = given.maxParticles ?? (given.burst ? 0 : preset.maxParticles)
    return capacity ? layer : { ...layer, maxParticles: Math.max(layer.maxParticles, layer.burst) }
  })
  // Of the whole, the first layer that sets an option has the say.
  return { ...(layOver(pageDefaults, ...[...presets].reverse(), given) as LightSettings), layers }
}
