import { layersTaking, NO_CHOICES, withValue, type Choices } from './choices'
import { FIELDS, type Field } from './fields'
import { MOST_LAYERS, PLAIN, presetNames } from './presets'
import { mended } from './recipe'

function fits(field: Field, value: string): boolean {
  if (field.type === 'text') return value.length <= field.maxLength
  if (field.type === 'menu') return Object.keys(field.items).includes(value)
  if (field.type === 'switch') return value === 'true' || value === 'false'
  return +value >= field.min && +value <= field.max && (field.scale !== 'count' || Number.isInteger(+value))
}

/** Reads a share link. Whatever its control could not hold, or the library refuses, is left out. */
export function fromQuery(query: string): Choices {
  const given = new URLSearchParams(query)
  const layers = (given.get('preset') ?? '').split(/[\s,]+/).filter((name) => presetNames.includes(name))
  // In a link, text counts only beside `shape=text`: links in circulation carry leftovers without it.
  if (given.get('shape') !== 'text') given.delete('text')
  const values = FIELDS.flatMap((field) => {
    const value = given.get(field.name)
    return value?.trim() && fits(field, value) ? [[field.name, value]] : []
  })
  const choices: Choices = {
    layers: layers.length ? layers.slice(0, MOST_LAYERS) : [PLAIN],
    values: Object.fromEntries(values),
  }
  // For a preset that takes text, that mark is no choice of shape, and must not outlast the preset.
  const isMark = choices.values.shape === 'text' && layersTaking('text', choices).length
  return mended(isMark ? withValue(choices, 'shape', undefined) : choices, NO_CHOICES)
}

/** With its `?`, or empty. */
export function toQuery(choices: Choices): string {
  const values = { preset: choices.layers.join(' '), ...mended(choices, NO_CHOICES).values }
  const query = new URLSearchParams(Object.entries(values).filter(([, value]) => value))
  if (values.preset === PLAIN) query.delete('preset')
  if (query.has('text') && !query.has('shape') && layersTaking('text', choices).length)
    query.set('shape', 'text')
  return `${query}` && `?${query}`
}
