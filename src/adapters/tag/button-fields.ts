import type { PresetNames } from '../attributes/attribute-names'
import { attributeFields, type Fields } from '../attributes/fields'

/** The fields of a burst button, by the names of the options that they stand for. */
export function buttonFields(
  button: Element,
  names: readonly string[],
  presets: PresetNames | undefined,
): Fields {
  const { burst: value, ...written } = attributeFields(button, 'data-bubbles-', [...names, 'count'], presets)
  const fields: Fields = {}
  // The name `burst` is taken by the presets here, so the number of particles is called `count`.
  for (const [name, field] of Object.entries(written)) fields[name.replace(/\bcount$/, 'burst')] = field
  // JSX writes a bare attribute as "true".
  if (!/^(true)?$/i.test(value.text)) fields.preset = value
  return fields
}
