import { catalog, checkByRule, checkOption, same, type BubbleOptions, type Settings } from '../library'
import { changedFields, lookOf, type Choices } from './choices'
import { SETTING_FIELDS, WHOLE_FIELDS, type Field } from './fields'
import { endsAt, isDefault, shapeOf, suits, takes, type Values } from './look'
import { PLAIN, rulesOf } from './presets'

export interface LayerRecipe {
  preset: string
  settings: Settings
  /** Those that the other layers do not share. */
  options: Settings
}

/** An effect as data. The stage and every snippet are made from it, and so agree. */
export interface Recipe {
  layers: readonly LayerRecipe[]
  /** Those of the whole effect, and those that all layers share. None is here that they have anyway. */
  options: Settings
}

type Entry = [name: string, value: unknown]

const STAR = 'M10 0l3 7 7 .6-5.4 4.8L16.2 20 10 16 3.8 20l1.6-7.6L0 7.6 7 7z'

/** Left to itself, sand waits for an attribute that no page has yet. */
const STARTING_SETTINGS: Readonly<Record<string, Settings | undefined>> = { sand: { selector: 'h1' } }

/** Control characters can only come from an address, and HTML has no way to write some of them. */
function typed(name: string, values: Values): string {
  return (values[name] ?? '').replace(/\p{Cc}/gu, ' ').trim()
}

function shapeOption(preset: string, values: Values): unknown {
  const shape = shapeOf(preset, values)
  const text = typed('text', values)
  if (shape === 'text') return text ? { text } : undefined
  return shape === 'star' ? { path: STAR } : shape
}

function optionValue(field: Field, presets: readonly string[], values: Values): unknown {
  const text = typed(field.name, values)
  if (field.name === 'shape') return shapeOption(presets[0], values)
  if (field.name === 'colors') return text.replace(/[,;]$/, '')
  if (field.name === 'duration') return checkOption('duration', text)
  if (field.type === 'switch') return text === 'true'
  if (field.type !== 'slider') return field.type === 'menu' && +text ? +text : text
  const ends = endsAt(field, presets, text)
  return ends.length > 1 ? ends : ends[0]
}

function optionsIn(fields: readonly Field[], presets: readonly string[], values: Values): Settings {
  const entries = fields
    .filter(({ name }) => typed(name, values))
    .map((field): Entry => [field.name, optionValue(field, presets, values)])
    .filter(([, value]) => value !== undefined && value !== '')
    // Even the default colours, once named, change the outline.
    .filter(([name, value]) => name === 'colors' || !isDefault(name, value, presets))
  return Object.fromEntries(entries)
}

function settingValue({ name, type }: Field, preset: string, look: Values): unknown {
  const [rule, text] = [rulesOf(preset)[name], typed(name, look)]
  if (type === 'switch') return text === 'true'
  return rule.kind === 'number' ? checkByRule(rule, text, name) : text
}

function layerOf(preset: string, look: Values): LayerRecipe {
  const fields = changedFields(preset, look)
  const settings = fields
    .filter((field) => SETTING_FIELDS.includes(field) && takes(preset, field.name) && typed(field.name, look))
    .map((field): Entry => [field.name, settingValue(field, preset, look)])
    // A switch is on unless it is turned off.
    .filter(([, value]) => value !== true)
  const optionFields = fields.filter((field) => !SETTING_FIELDS.includes(field))
  return {
    preset,
    settings: { ...STARTING_SETTINGS[preset], ...Object.fromEntries(settings) },
    options: optionsIn(optionFields, [preset], look),
  }
}

function only(options: Settings, isKept: (entry: Entry) => boolean): Settings {
  return Object.fromEntries(Object.entries(options).filter(isKept))
}

/** Throws the library's error for a number that cannot be read. */
export function recipeOf(choices: Choices): Recipe {
  const layers = choices.layers.map((preset) => layerOf(preset, lookOf(choices, preset)))
  const shared = only(layers[0].options, ([name, value]) =>
    layers.every(({ options }) => same(options[name], value)),
  )
  const wholeFields = WHOLE_FIELDS.filter((field) => choices.layers.some((preset) => suits(field, preset)))
  return {
    layers: layers.map((layer) => ({
      ...layer,
      options: only(layer.options, ([name]) => !(name in shared)),
    })),
    options: { ...shared, ...optionsIn(wholeFields, choices.layers, choices.whole) },
  }
}

/** The presets that a snippet must name: none for the plain bubbles. */
export function presetsOf({ layers }: Recipe): string[] {
  const names = layers.map(({ preset }) => preset)
  return names.join() === PLAIN ? [] : names
}

export function optionsOf(recipe: Recipe): BubbleOptions {
  const layers = recipe.layers.map(({ preset, settings, options }) => ({
    preset: catalog[preset](settings),
    ...options,
  }))
  return { ...recipe.options, preset: presetsOf(recipe).length ? layers : undefined }
}
