import { warnOnce } from '../../basics/messages'
import { presetsNamed, type NamedPreset, type PresetCatalog } from '../../options/catalog'
import { checkByRule, checkOption } from '../../options/check'
import type { Amount, BubbleOptions } from '../../options/types'

/** The presets' own settings. Each goes to every chosen preset that takes it. */
export interface PresetSettings {
  text?: string | readonly string[]
  font?: string
  /** A URL. */
  image?: string
  locale?: string
  length?: Amount
  lag?: Amount
  count?: Amount
  range?: Amount
  density?: Amount
}

/** Written out, since a component must sort its props without having the presets. */
export const SETTING_NAMES: readonly string[] = [
  'text',
  'font',
  'image',
  'locale',
  'length',
  'lag',
  'count',
  'range',
  'density',
] satisfies (keyof PresetSettings)[]

type Entry = [name: string, value: unknown]

/** Calls a preset with those of the settings that it takes, and notes their names in `taken`. */
function callWith(preset: NamedPreset, settings: Entry[], taken: Set<string>): unknown {
  const own = settings.flatMap(([name, value]): Entry[] => {
    const rule = preset.settings?.[name]
    if (!rule) return []
    taken.add(name)
    // A template writes numbers as text, with their units.
    return [[name, checkByRule(rule, value, name)]]
  })
  return own.length ? preset(Object.fromEntries(own) as never) : preset
}

/** Hands the settings among the options to their presets. Throws for a wrong one, and warns of one that none takes. */
export function withSettings(
  given: BubbleOptions & PresetSettings,
  catalog: PresetCatalog | undefined,
): BubbleOptions {
  const entries = Object.entries(given)
  const settings = entries.filter(([name, value]) => SETTING_NAMES.includes(name) && value !== undefined)
  const options: BubbleOptions = Object.fromEntries(entries.filter(([name]) => !SETTING_NAMES.includes(name)))
  if (!settings.length) return options

  // It refuses an unknown name, and layers that contain themselves.
  if (options.preset !== undefined) checkOption('preset', options.preset, catalog)
  const taken = new Set<string>()
  const fill = (layers: unknown): unknown => {
    if (typeof layers === 'string') return fill(presetsNamed(layers, catalog))
    if (typeof layers === 'function') return callWith(layers as NamedPreset, settings, taken)
    if (Array.isArray(layers)) return layers.map(fill)
    return layers && { ...layers, preset: fill((layers as BubbleOptions).preset) }
  }
  const filled = fill(options) as BubbleOptions
  for (const [name] of settings) if (!taken.has(name)) warnOnce(`no chosen preset takes ${name}`)
  return filled
}
