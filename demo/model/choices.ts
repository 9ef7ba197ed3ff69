import { isForLayer, LAYER_FIELDS, type Field } from './fields'
import { applies, suits, type Values } from './look'
import { PLAIN } from './presets'

/** All that the user has chosen, as typed. */
export interface Choices {
  layers: readonly string[]
  /** Each layer's values. They go by the preset's name, as they do in a tag. */
  looks: Readonly<Record<string, Values | undefined>>
  /** The values that concern the whole effect. */
  whole: Values
  /** The stage's, if it is not the theme's. A link carries it, since white snow needs a dark one. */
  backdrop?: 'light' | 'dark'
}

export const NO_CHOICES: Choices = { layers: [PLAIN], looks: {}, whole: {} }

export function lookOf({ looks }: Choices, preset: string): Values {
  return looks[preset] ?? {}
}

export function withLook(choices: Choices, preset: string, look: Values): Choices {
  return { ...choices, looks: { ...choices.looks, [preset]: look } }
}

/** The values among which a field has its own, while `preset` is the layer that is being tuned. */
export function valuesFor(field: Field, choices: Choices, preset: string): Values {
  return isForLayer(field) ? lookOf(choices, preset) : choices.whole
}

export function withValue(
  choices: Choices,
  preset: string,
  field: Field,
  value: string | undefined,
): Choices {
  const values = { ...valuesFor(field, choices, preset), [field.name]: value }
  return isForLayer(field) ? withLook(choices, preset, values) : { ...choices, whole: values }
}

/** A layer that stays keeps its look, and a new one has its preset's own. */
export function withLayers(choices: Choices, layers: readonly string[]): Choices {
  const looks = Object.entries(choices.looks).filter(([preset]) => layers.includes(preset))
  return { ...choices, layers, looks: Object.fromEntries(looks) }
}

/** The fields that the user has set in a look, of those that do something for `preset`. */
export function changedFields(preset: string, look: Values): Field[] {
  return LAYER_FIELDS.filter((field) => look[field.name] && applies(field, preset, look))
}

/** The look of the first of these layers in which the user has set anything. */
export function firstChangedLook(choices: Choices, presets: readonly string[]): Values | undefined {
  const changed = presets.find((preset) => changedFields(preset, lookOf(choices, preset)).length)
  return changed ? lookOf(choices, changed) : undefined
}

/** The part of a look that suits another preset. */
export function carriedTo(preset: string, look: Values): Values {
  const shapeAlone = suits({ name: 'shape' }, preset) ? { shape: look.shape } : {}
  const fields = LAYER_FIELDS.filter((field) => look[field.name] && applies(field, preset, shapeAlone))
  return Object.fromEntries(fields.map(({ name }) => [name, look[name]]))
}
