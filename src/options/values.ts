import { flattenLayers, MOST_LAYERS } from './layers'
import { longForm } from './long-form'
import { layerRules, pageRules, type Rule } from './table'
import type { BubbleOptions, GivenOptions } from './types'

/** Takes options that are values, on trust: the light entry's way in. */
export function takeValues(options: Partial<Record<keyof BubbleOptions, unknown>>): GivenOptions {
  const given: Record<string, unknown> = {}
  for (const [name, rule] of Object.entries<Rule>({ ...layerRules, ...pageRules })) {
    const value = options[name as keyof BubbleOptions]
    if (value !== undefined && value !== null) given[name] = longForm(rule, value)
  }
  if (options.preset) given.preset = flattenLayers(options.preset, takeValues).slice(0, MOST_LAYERS)
  return given
}
