// What the values of one layer come to, beside its preset's own.
import { same } from '../library'
import { SETTING_FIELDS, type Field, type Slider } from './fields'
import { defaultsOf, kindOf, PLAIN, rulesOf } from './presets'

/** What stands in each control, by its field's name. */
export type Values = Readonly<Record<string, string | undefined>>

/** The options that a preset's own code overrules. */
const IGNORED: Readonly<Record<string, readonly string[] | undefined>> = {
  rainbow: ['shape'],
  clock: ['shape'],
  sand: ['shape', 'colors', 'size', 'burst', 'glow', 'opacity'],
}

/** The settings that only describe a preset's own shape. */
const SHAPE_SETTINGS = ['text', 'font', 'image']

/** Between the ends of a range that is given in full. A slider itself gives only the middle. */
export const RANGE_MARK = ' to '

export function takes(preset: string, setting: string): boolean {
  return setting in rulesOf(preset)
}

/** Whether an option is of use to a preset. */
export function suits({ name, kinds }: Pick<Field, 'name' | 'kinds'>, preset: string): boolean {
  return (kinds?.includes(kindOf(preset)) ?? true) && !IGNORED[preset]?.includes(name)
}

/** The shape that replaces the preset's own, if any. Text goes to a preset that takes it, which keeps its font. */
export function shapeOf(preset: string, { shape }: Values): string | undefined {
  if (!shape || !suits({ name: 'shape' }, preset)) return
  return shape === 'text' && takes(preset, 'text') ? undefined : shape
}

/** Whether a control counts for a layer. One that does not is hidden, and left out of the snippets. */
export function applies(field: Field, preset: string, values: Values): boolean {
  // A link may have set an option for all its layers, and then it must be within reach in each.
  if (!SETTING_FIELDS.includes(field)) return suits(field, preset) || !!values[field.name]
  const shape = shapeOf(preset, values)
  if (shape && SHAPE_SETTINGS.includes(field.name)) return shape === 'text' && field.name === 'text'
  return takes(preset, field.name)
}

/** The ends of a range, or its one number. */
function endsOf(value: unknown): number[] {
  return [...new Set([value as number | number[]].flat())]
}

/** What an option is without the user's say: that of the first layer that uses it and has it on. */
export function defaultOf(field: Field, presets: readonly string[]): unknown {
  const users = presets.filter((preset) => suits(field, preset))
  const defaults = defaultsOf(field.name, users.length ? users : [PLAIN])
  return defaults.find((value) => endsOf(value).some(Boolean)) ?? defaults[0]
}

const tenths = (value: number): number => +value.toFixed(1)

/** The number at which a slider stands. For a range that is its middle. */
export function middleOf(ends: readonly number[]): number {
  return ends.length > 1 ? tenths((Math.abs(ends[0]) + Math.abs(ends[1])) / 2) : ends[0]
}

/** A slider moves a whole range, so that the particles stay varied. */
export function endsAt(slider: Slider, presets: readonly string[], chosen: string | undefined): number[] {
  if (chosen?.includes(RANGE_MARK)) return endsOf(chosen.split(RANGE_MARK).map(Number))
  const own = endsOf(defaultOf(slider, presets))
  if (!chosen || +chosen === middleOf(own)) return own
  if (own.length === 1 || !+chosen) return [+chosen]
  // No end may be rounded away: a lifespan of 0 is refused.
  return endsOf(own.map((end) => tenths((end * +chosen) / middleOf(own)) || Math.sign(end) / 10))
}

/** Whether these presets have this value anyway. */
export function isDefault(name: string, value: unknown, presets: readonly string[]): boolean {
  return defaultsOf(name, presets).every((own) => same(endsOf(own), endsOf(value)))
}
