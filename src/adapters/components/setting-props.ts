import { knownPresets, presetsNamed, type NamedPreset, type PresetCatalog } from '../../options/catalog'
import { checkOption } from '../../options/check'
import { burstRules, optionNames } from '../../options/table'
import type { Amount, BubbleOptions } from '../../options/types'
import { callPreset, takes, warnOfUnused, type GivenSettings } from '../preset-settings'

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
  /** Pixels a second, to the right. */
  wind?: Amount
  snap?: BubbleOptions['trail']
  selector?: string
  /** Pixels from one dot to the next. */
  dots?: Amount
  /** Pixels. */
  radius?: Amount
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
  'wind',
  'snap',
  'selector',
  'dots',
  'radius',
] satisfies (keyof PresetSettings)[]

/** The props that are not for a component's wrapper. Those of a burst are among them, to get their warning. */
export function ownPropNames(): string[] {
  return [...optionNames(), ...Object.keys(burstRules), ...SETTING_NAMES]
}

/** Whether a wrapper with this tag has a `disabled` of its own, which the prop then sets as well. */
export function canBeDisabled(tag: string | undefined): boolean {
  return /^(button|fieldset|input|optgroup|option|select|textarea)$/i.test(`${tag}`)
}

function rethrow(error: unknown): never {
  throw error
}

/**
 * Hands the settings among the options to their presets, and puts presets in place of their names in `catalog`.
 * Throws for a wrong setting, and warns of one that none takes.
 */
export function withSettings(
  given: BubbleOptions<string> & PresetSettings,
  catalog: PresetCatalog | undefined,
): BubbleOptions<string> {
  const options: Record<string, unknown> = {}
  const settings: GivenSettings = {}
  for (const [name, value] of Object.entries(given)) {
    if (!SETTING_NAMES.includes(name)) options[name] = value
    else if (value !== undefined) settings[name] = { label: name, value }
  }
  const names = Object.keys(settings)
  if (!names.length && !catalog) return options

  // It refuses an unknown name, and layers that contain themselves.
  if (options.preset !== undefined) checkOption('preset', options.preset, catalog)
  const chosen: NamedPreset[] = []
  const fill = (layers: unknown): unknown => {
    if (typeof layers === 'string') return fill(presetsNamed(layers, catalog))
    if (Array.isArray(layers)) return layers.map(fill)
    if (typeof layers !== 'function')
      return layers && { ...layers, preset: fill((layers as BubbleOptions<string>).preset) }
    const preset = layers as NamedPreset
    chosen.push(preset)
    return names.some((name) => takes(preset, name)) ? callPreset(preset, settings, rethrow) : preset
  }
  const filled = fill(options) as BubbleOptions<string>
  warnOfUnused(settings, chosen, knownPresets.catalog)
  return filled
}
