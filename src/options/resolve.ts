import { controllerDefaults } from './defaults'
import { resolveLight } from './resolve-light'
import { layerRules } from './table'
import type { FilledLayerOptions, GivenOptions, Settings } from './types'

/** All that an effect is set to do. Its layers hold their own options alone, so that one compares equal while those are. */
export function resolveSettings(given: GivenOptions, base?: GivenOptions): Settings {
  const light = resolveLight(given, base)
  const layers = light.layers.map(
    (layer) =>
      Object.fromEntries(Object.entries(layer).filter(([name]) => name in layerRules)) as FilledLayerOptions,
  )
  return { ...controllerDefaults, ...light, layers, duration: given.duration }
}
