import type { BubbleOptions } from '../../src/index'
import { checkByRule, checkOptions } from '../../src/options/check'
import { catalog, type Settings } from '../library'
import { applies, endsAt, isDefault, layersTaking, shapeOf, type Choices } from './choices'
import { FIELDS, OPTION_FIELDS, SETTING_FIELDS, type Field } from './fields'
import { PLAIN, rulesOf } from './presets'

/** An effect as data. The stage and every snippet are made from it, and so agree. */
export interface Recipe {
  /** None for the plain bubbles. */
  presets: readonly string[]
  /** Each goes to every preset that takes it. */
  settings: Settings
  /** They override every layer. None is here that the layers have anyway. */
  options: Settings
}

/** A message for each field that is wrong, by its name. */
export type Problems = ReadonlyMap<string, string>

const STAR = 'M10 0l3 7 7 .6-5.4 4.8L16.2 20 10 16 3.8 20l1.6-7.6L0 7.6 7 7z'

/** Control characters can only come from an address, and HTML has no way to write some of them. */
function typed(name: string, { values }: Choices): string {
  return (values[name] ?? '').replace(/\p{Cc}/gu, ' ').trim()
}

function shapeOption(choices: Choices): unknown {
  const shape = shapeOf(choices)
  const text = typed('text', choices)
  if (shape === 'text') return text ? { text } : undefined
  return shape === 'star' ? { path: STAR } : shape
}

function optionValue(field: Field, choices: Choices): unknown {
  const text = typed(field.name, choices)
  if (field.name === 'shape') return shapeOption(choices)
  if (field.name === 'colors') return text.replace(/[,;]$/, '')
  if (field.type === 'switch') return text === 'true'
  if (field.type !== 'slider') return field.type === 'menu' && +text ? +text : text
  const ends = endsAt(field, choices)
  return ends.length > 1 ? ends : ends[0]
}

function settingValue({ name }: Field, choices: Choices): unknown {
  const [preset] = layersTaking(name, choices)
  if (!preset) return
  const rule = rulesOf(preset)[name]
  return rule.kind === 'number' ? checkByRule(rule, typed(name, choices), name) : typed(name, choices)
}

export function recipeOf(choices: Choices): Recipe {
  const read = (fields: readonly Field[], valueOf: typeof optionValue): [string, unknown][] =>
    fields
      .filter((field) => typed(field.name, choices) && applies(field, choices))
      .map((field): [string, unknown] => [field.name, valueOf(field, choices)])
      .filter(([, value]) => value !== undefined && value !== '')
  // Even the default colours, once named, change the outline.
  const options = read(OPTION_FIELDS, optionValue).filter(
    ([name, value]) => name === 'colors' || !isDefault(name, value, choices),
  )
  return {
    presets: choices.layers.join() === PLAIN ? [] : choices.layers,
    settings: Object.fromEntries(read(SETTING_FIELDS, settingValue)),
    options: Object.fromEntries(options),
  }
}

/** The part of a recipe's settings that one preset takes. */
export function settingsFor(preset: string, { settings }: Recipe): Settings {
  return Object.fromEntries(Object.entries(settings).filter(([name]) => name in rulesOf(preset)))
}

export function optionsOf(recipe: Recipe): BubbleOptions {
  const layers = recipe.presets.map((name) => catalog[name](settingsFor(name, recipe)))
  return { ...recipe.options, preset: layers.length ? layers : undefined }
}

function refusalOf(choices: Choices): string | undefined {
  try {
    checkOptions(optionsOf(recipeOf(choices)))
  } catch (error) {
    return (error as Error).message
  }
}

/** The library's own account of what is wrong, field by field. That of the layers is under `preset`. */
export function problemsWith({ layers, values }: Choices): Problems {
  const problems = new Map<string, string>()
  // A preset may be several layers, so a short list can be too long.
  if (refusalOf({ layers, values: {} })) return problems.set('preset', 'Too many layers: remove one.')
  for (const { name, label } of FIELDS.filter(({ type, name }) => type === 'text' && values[name])) {
    const refusal = refusalOf({ layers, values: { shape: values.shape, [name]: values[name] } })
    if (refusal) problems.set(name, refusal.replace(/^bubble-effect: \w+/, name === 'media' ? 'This' : label))
  }
  return problems
}

/** The choices, with whatever is wrong in them taken from `earlier` instead, or left out if that is wrong too. */
export function mended(choices: Choices, earlier: Choices): Choices {
  const replace = (base: Choices, values: Choices['values']): Choices => ({
    ...base,
    values: {
      ...base.values,
      ...Object.fromEntries([...problemsWith(base).keys()].map((name) => [name, values[name]])),
    },
  })
  const layers = problemsWith(choices).has('preset') ? earlier.layers : choices.layers
  return replace(replace({ ...choices, layers }, earlier.values), {})
}
