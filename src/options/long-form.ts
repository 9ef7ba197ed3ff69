import { layerDefaults } from './defaults'
import type { FilledLayerOptions, GivenOptions } from './types'

/** A range as two numbers, and one of anything as a list. */
function longValue(name: string, value: unknown): unknown {
  if (!Array.isArray(layerDefaults[name as keyof FilledLayerOptions]) && name !== 'behavior') return value
  const list = [value].flat()
  return typeof list[0] === 'number' ? [list[0], list[1] ?? list[0]] : list
}

/** A layer of one of the library's own presets, which needs no checks, in the form that those would give. */
export function longForm(layer: object): GivenOptions {
  const set = Object.entries(layer).filter(([, value]) => value !== undefined)
  return Object.fromEntries(set.map(([name, value]) => [name, longValue(name, value)]))
}
