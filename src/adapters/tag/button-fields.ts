import { SHAPE_NAMES, type PresetNames } from '../attributes/attribute-names'
import { attributeFields, type Fields } from '../attributes/fields'
import { fieldsFromTag } from './click-tags'

/** Whether a button's own field stands against a tag's: it has that name, for all layers, or both give a shape. */
function overrides(own: string, tagKey: string): boolean {
  const name = tagKey.replace(/.*\./, '')
  const isShape = (each: string): boolean =>
    each === 'shape' || (each !== 'font' && SHAPE_NAMES.includes(each))
  return own === name || (isShape(own) && isShape(name))
}

/** The fields of a burst button, over those of its tag, by the names of the options that they stand for. */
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
  const dress = Object.entries(fieldsFromTag(button)).filter(
    ([key]) => !Object.keys(fields).some((own) => overrides(own, key)),
  )
  return { ...Object.fromEntries(dress), ...fields }
}
