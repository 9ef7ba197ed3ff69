import { layerDefaults } from './defaults'
import { flattenLayers, MOST_LAYERS } from './layers'
import type { FilledLayerOptions, GivenOptions } from './types'

const MOST_PARTICLES = 1e5

/** A range as two numbers, and one of anything as a list. Only a count could make endless work, so that is held to its limit. */
function longForm(name: string, value: unknown): unknown {
  const usual = layerDefaults[name as keyof FilledLayerOptions]
  const list = [value].flat()
  if (name === 'burst' || name === 'maxParticles') return Math.min(value as number, MOST_PARTICLES)
  if (name === 'preset') return flattenLayers(value, takeValues).slice(0, MOST_LAYERS)
  if (!Array.isArray(usual) && name !== 'behavior') return value
  return typeof list[0] === 'number' ? [list[0], list[1] ?? list[0]] : list
}

/** Takes options that are values, on trust: the light entry's way in. */
export function takeValues(options: object): GivenOptions {
  const set = Object.entries(options).filter(([, value]) => value !== undefined && value !== null)
  return Object.fromEntries(set.map(([name, value]) => [name, longForm(name, value)]))
}
