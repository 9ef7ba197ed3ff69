// The reading of fields that needs no presets. The script that brings presets brings the rest, in attributes.ts.
import type { PresetCatalog } from '../../options/catalog'
import type { BurstOptions } from '../../options/types'
import type { Report } from '../report'
import type { Fields } from './fields'
import { warnOfUnusedFields, withShapes } from './layer-fields'
import { sortFields } from './sort-fields'

export type FieldReader = (
  fields: Fields,
  presets: PresetCatalog | undefined,
  report: Report,
) => BurstOptions<string>

/** Under this key, the class that has the presets has the reader for them, for every script on the page to use. */
export const READER: unique symbol = /* @__PURE__ */ Symbol.for('bubble-effect.field-reader')

const readPlainFields: FieldReader = (fields, presets, report) => {
  const sorted = sortFields(fields, presets, report)
  if (!fields.preset?.text) warnOfUnusedFields(sorted, !!fields.text?.text, [], presets)
  return withShapes(sorted)
}

export function readerOf(owner: object): FieldReader {
  return (owner as { [READER]?: FieldReader })[READER] ?? readPlainFields
}
