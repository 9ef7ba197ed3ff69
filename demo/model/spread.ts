// In a link, a value without a preset's name holds for every layer. Here it becomes a value of each.
import { same } from '../library'
import { LAYER_FIELDS, SETTING_FIELDS, type Field } from './fields'
import { applies, endsAt, RANGE_MARK, suits, takes, type Values } from './look'

function shareOf(
  field: Field,
  preset: string,
  layers: readonly string[],
  values: Values,
): string | undefined {
  const value = values[field.name]
  if (!value) return
  if (SETTING_FIELDS.includes(field)) return applies(field, preset, values) ? value : undefined
  if (field.name === 'shape') return suits(field, preset) ? value : undefined
  if (!layers.some((layer) => suits(field, layer))) return
  if (field.type !== 'slider') return value
  // All layers have the range of the first, which the middle alone would not give the others.
  const ends = endsAt(field, layers, value)
  return same(ends, endsAt(field, [preset], value)) ? value : [ends[0], ends.at(-1)].join(RANGE_MARK)
}

/** The look that one of the layers has under values that are meant for all. */
export function spreadTo(preset: string, layers: readonly string[], given: Values): Values {
  // Text counts only beside `shape=text`: links in circulation carry leftovers without it.
  const text = given.shape === 'text' ? given.text : undefined
  // Where a preset takes the text, that mark is no choice of shape.
  const isMark = given.shape === 'text' && layers.some((layer) => takes(layer, 'text'))
  const values = { ...given, text, shape: isMark ? undefined : given.shape }
  const shares = LAYER_FIELDS.map((field) => [field.name, shareOf(field, preset, layers, values)])
  return Object.fromEntries(shares.filter(([, value]) => value))
}
