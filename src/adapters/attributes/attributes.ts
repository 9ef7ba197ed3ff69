import { presetsNamed, type NamedPreset, type PresetCatalog } from '../../options/catalog'
import type { BubbleOptions, BurstOptions } from '../../options/types'
import { takes } from '../preset-settings'
import type { Report } from '../report'
import { writtenNames } from './attribute-names'
import { attributeFields, type Fields } from './fields'
import { layerOf, readOwnLooks, warnOfUnusedFields, withShapes } from './layer-fields'
import { sortFields, type SortedFields } from './sort-fields'

function pick<T>(record: Record<string, T>, isWanted: (name: string) => boolean): Record<string, T> {
  return Object.fromEntries(Object.entries(record).filter(([name]) => isWanted(name)))
}

/** Options with a layer for each chosen preset. */
function withLayers(
  general: SortedFields,
  chosen: readonly NamedPreset[],
  looks: ReadonlyMap<NamedPreset, SortedFields>,
  report: Report,
): BubbleOptions<string> {
  const hasShapes = (look?: SortedFields): look is SortedFields =>
    !!look && Object.keys(look.shapes).length > 0
  // An effect's option outranks its layers', so one that any layer has for itself moves down into each.
  const moves = (name: string): boolean =>
    [...looks.values()].some((look) => name in look.options || (name === 'shape' && hasShapes(look)))

  const layers = chosen.map((preset) => {
    const own = looks.get(preset)
    // A shape goes to the presets that take it, or else to all.
    const isMeant = (name: string): boolean =>
      takes(preset, name) || !chosen.some((other) => takes(other, name))
    const shapes = hasShapes(own) ? own.shapes : pick(general.shapes, isMeant)
    const layer = layerOf(preset, { shapes, settings: { ...general.settings, ...own?.settings } }, report)
    const moved = pick(general.options, (name) => moves(name) && !(name === 'shape' && hasShapes(own)))
    return { ...moved, ...own?.options, preset: layer }
  })
  return { ...pick(general.options, (name) => !moves(name)), preset: layers }
}

/** Makes options of fields. An empty one means the default, and so does a wrong one, after `report` has been told. */
export function readFields(
  fields: Fields,
  presets: PresetCatalog | undefined,
  report: Report,
): BurstOptions<string> {
  const unnamed = pick(fields, (name) => !name.includes('.'))
  const general = sortFields(unnamed, presets, report)
  const { options, shapes, settings } = general
  const chosen = options.preset ? presetsNamed(options.preset, presets) : []
  // After a wrong preset, one message is enough.
  if (options.preset || !fields.preset?.text) {
    const looks = readOwnLooks(fields, chosen, presets, report)
    const hasText = Object.keys(fields).some((key) => /(^|\.)text$/.test(key) && fields[key].text)
    warnOfUnusedFields(general, hasText, chosen, presets)
    const isTaken = (name: string): boolean => chosen.some((preset) => takes(preset, name))
    if (looks.size || Object.keys({ ...shapes, ...settings }).some(isTaken))
      return withLayers(general, chosen, looks, report)
  }
  return withShapes(general)
}

/** Reads options from the attributes that begin with `prefix`; other attributes are left alone. */
export function readAttributes(
  element: Element,
  prefix: string,
  presets: PresetCatalog | undefined,
  report: Report,
): BubbleOptions<string> {
  return readFields(attributeFields(element, prefix, writtenNames(presets), presets), presets, report)
}
