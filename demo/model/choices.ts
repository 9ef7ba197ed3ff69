import { same } from '../../src/basics/same'
import { SETTING_FIELDS, type Field, type Slider } from './fields'
import { defaultsOf, kindOf, PLAIN, rulesOf } from './presets'

/** All that the user has chosen. A value is kept as typed, also while its control does not apply. */
export interface Choices {
  layers: readonly string[]
  values: Readonly<Record<string, string | undefined>>
}

export const NO_CHOICES: Choices = { layers: [PLAIN], values: {} }

/** The options that a preset's own code overrules. */
const IGNORED: Readonly<Record<string, readonly string[] | undefined>> = {
  rainbow: ['shape'],
  clock: ['shape'],
}

/** The settings that only describe a preset's own shape. */
const SHAPE_SETTINGS = ['text', 'font', 'image']

export function withValue(choices: Choices, name: string, value: string | undefined): Choices {
  return { ...choices, values: { ...choices.values, [name]: value } }
}

export function layersTaking(setting: string, { layers }: Choices): string[] {
  return layers.filter((preset) => setting in rulesOf(preset))
}

function layersUsing({ name, kinds }: Pick<Field, 'name' | 'kinds'>, { layers }: Choices): string[] {
  return layers.filter(
    (preset) => (kinds?.includes(kindOf(preset)) ?? true) && !IGNORED[preset]?.includes(name),
  )
}

/** The shape that replaces the layers' own, if any. Text goes to the presets that take it, which keep their fonts. */
export function shapeOf(choices: Choices): string | undefined {
  const { shape } = choices.values
  if (!shape || !layersUsing({ name: 'shape' }, choices).length) return
  return shape === 'text' && layersTaking('text', choices).length ? undefined : shape
}

/** Whether a control does anything for the chosen layers. One that does not is hidden, and left out of the snippets. */
export function applies(field: Field, choices: Choices): boolean {
  if (!SETTING_FIELDS.includes(field)) return layersUsing(field, choices).length > 0
  const shape = shapeOf(choices)
  if (shape && SHAPE_SETTINGS.includes(field.name)) return shape === 'text' && field.name === 'text'
  return layersTaking(field.name, choices).length > 0
}

/** What an option is without the user's say: that of the first layer that uses it and has it on. */
export function defaultOf(field: Field, choices: Choices): unknown {
  const users = layersUsing(field, choices)
  const defaults = defaultsOf(field.name, users.length ? users : [PLAIN])
  return defaults.find((value) => endsOf(value).some(Boolean)) ?? defaults[0]
}

const tenths = (value: number): number => +value.toFixed(1)

/** The ends of a range, or its one number. */
function endsOf(value: unknown): number[] {
  return [...new Set([value as number | number[]].flat())]
}

/** The number at which a slider stands. For a range that is its middle. */
export function middleOf(ends: readonly number[]): number {
  return ends.length > 1 ? tenths((Math.abs(ends[0]) + Math.abs(ends[1])) / 2) : ends[0]
}

/** A slider moves a whole range, so that the particles stay varied. */
export function endsAt(slider: Slider, choices: Choices): number[] {
  const own = endsOf(defaultOf(slider, choices))
  const chosen = choices.values[slider.name]
  if (!chosen || +chosen === middleOf(own)) return own
  if (own.length === 1 || !+chosen) return [+chosen]
  // No end may be rounded away: a lifespan of 0 is refused.
  return endsOf(own.map((end) => tenths((end * +chosen) / middleOf(own)) || Math.sign(end) / 10))
}

/** Whether every layer has this value anyway. */
export function isDefault(name: string, value: unknown, { layers }: Choices): boolean {
  return defaultsOf(name, layers).every((own) => same(endsOf(own), endsOf(value)))
}
