import { isText, type Rule } from './rules'
import { optionTable } from './table'
import { squash } from './text'
import type { BubbleOptions, Preset, Settings } from './types'

/** Presets by name. */
export type PresetCatalog = Readonly<Record<string, Preset>>

const warnedNames = new Set<string>()

function describe(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(describe).join(', ')}]`
  return isText(value)
    ? `"${value}"`
    : value?.constructor === Object
      ? `{ ${Object.keys(value)} }`
      : String(value)
}

function presetRule(presets: PresetCatalog = {}): Rule {
  const names = Object.keys(presets)
  const read = (value: unknown): unknown => {
    const preset = isText(value) ? presets[names.find((name) => squash(name) === squash(value))!] : value
    const options: unknown = typeof preset === 'function' ? preset() : preset
    if (options && typeof options === 'object' && !Array.isArray(options))
      return checkOptions(options, presets)
  }
  return [`a preset; by name, ${names.join(', ') || 'only with bubble-effect.full.min.js'}`, read]
}

/** Gives one option's value in checked form, or throws an error that calls the option `label`. */
export function checkOption(
  name: string,
  value: unknown,
  presets?: PresetCatalog,
  label: string = name,
): unknown {
  const [accepts, read] =
    name === 'preset' ? presetRule(presets) : optionTable[name as keyof typeof optionTable]
  let reason = ''
  try {
    const checked = read(value)
    if (checked !== undefined) return checked
  } catch (error) {
    reason = ` (${(error as Error).message})`
  }
  const Refusal = /number/.test(accepts) && typeof [value].flat()[0] === 'number' ? RangeError : TypeError
  throw new Refusal(
    `bubble-effect: ${label} must be ${accepts}; got ${describe(value).slice(0, 200)}${reason}`,
  )
}

/** Checks the given options. One that is `undefined` stays so, to mean its default. */
export function checkOptions(options: BubbleOptions, presets?: PresetCatalog): Partial<Settings> {
  if (typeof options !== 'object')
    throw new TypeError(`bubble-effect: options must be an object; got ${describe(options)}`)
  const checked: Record<string, unknown> = {}
  for (const [name, value] of Object.entries(options ?? {})) {
    if (name === 'preset' || Object.hasOwn(optionTable, name)) {
      checked[name] = value === undefined ? value : checkOption(name, value, presets)
    } else if (!warnedNames.has(name)) {
      warnedNames.add(name)
      console.warn(`bubble-effect: unknown option ${name}`)
    }
  }
  return checked
}

/** Lays checked options over their preset, and that over the defaults. */
export function withDefaults(given: Partial<Settings>): Settings {
  const chosen = (name: keyof Settings, layer: Partial<Settings> | undefined): unknown =>
    layer && (layer[name] ?? chosen(name, layer.preset))
  const settings: Record<string, unknown> = {}
  for (const [name, [, , fallback]] of Object.entries(optionTable)) {
    settings[name] = chosen(name as keyof Settings, given) ?? fallback
  }
  if (chosen('colors', given)) settings.strokeColor = chosen('strokeColor', given) ?? 'auto'
  return settings as unknown as Settings
}
