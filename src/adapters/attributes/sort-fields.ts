import type { PresetCatalog } from '../../options/catalog'
import { checkOption } from '../../options/check'
import { optionTable } from '../../options/table'
import type { GivenSettings } from '../preset-settings'
import type { Report } from '../report'
import { SHAPE_NAMES } from './attribute-names'
import { textOf, type Fields } from './fields'
import { readShapeField, type WrittenShape } from './shape-text'

/** Fields, sorted by where they go. The options and shapes have been checked. */
export interface SortedFields {
  options: Record<string, string>
  /** Those of the `text`, `image` and `path` fields. */
  shapes: Record<string, WrittenShape[]>
  settings: GivenSettings
}

/** Leaves out an empty field, and a wrong one after `report` has been told. */
export function sortFields(fields: Fields, presets: PresetCatalog | undefined, report: Report): SortedFields {
  const sorted: SortedFields = { options: {}, shapes: {}, settings: {} }
  for (const [name, field] of Object.entries(fields)) {
    const text = textOf(name, field)
    if (!text) continue
    try {
      if (name === 'preset' || optionTable[name]) {
        // An element may not be there yet; its owner looks for it.
        if (optionTable[name]?.kind !== 'element') checkOption(name, text, presets, field.label)
        sorted.options[name] = text
      } else if (name !== 'font' && SHAPE_NAMES.includes(name)) {
        sorted.shapes[name] = readShapeField(name, field)
      } else sorted.settings[name] = { label: field.label, value: text }
    } catch (error) {
      report(error)
    }
  }
  return sorted
}
