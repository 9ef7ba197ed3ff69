import type { PresetCatalog } from '../../options/catalog'
import { optionNames } from '../../options/table'
import { squash } from '../../options/text'

/** The attributes that make up a `shape`, unless a preset takes them as settings. */
export const SHAPE_NAMES: readonly string[] = ['text', 'font', 'image', 'path']

/** The options that only a burst takes, and that can be written as text. */
export const BURST_NAMES: readonly string[] = ['within', 'origin', 'to']

/** The options that can be written as text, the parts of a shape, and the settings of the presets. */
export function attributeNames(presets: PresetCatalog = {}): string[] {
  const options = optionNames().filter((name) => name !== 'life' && name !== 'behavior')
  const settings = Object.keys(presets).flatMap((name) => Object.keys(presets[name].settings ?? {}))
  return [...new Set([...options, ...SHAPE_NAMES, ...settings])]
}

/** Those, and the options of a burst, which get a warning on an effect. */
export function writtenNames(presets?: PresetCatalog): string[] {
  return [...attributeNames(presets), ...BURST_NAMES]
}

/** Presets, of which only the names count. */
export type PresetNames = Readonly<Record<string, unknown>>

/** A name without letter case or separators, and with one spelling of colours. */
export function plainName(name: string): string {
  return squash(name).replace(/colou?rs?/, 'color')
}

/**
 * The one of `names` that an attribute stands for: in any letter case, with or without dashes, and however it
 * spells colours. After the name of one of the presets, it gives both, as in `snowfall.colors`.
 */
export function nameOf(
  attribute: string,
  prefix: string,
  names: readonly string[],
  presets: PresetNames = {},
): string | undefined {
  const wanted = plainName(attribute)
  for (const layer of ['', ...Object.keys(presets)]) {
    if (!wanted.startsWith(squash(prefix + layer))) continue
    const found = names.find((name) => plainName(prefix + layer + name) === wanted)
    if (found) return layer ? `${layer}.${found}` : found
  }
}

/** The ways in which people usually write a name as an attribute. */
export function spellingsOf(name: string): string[] {
  const joined = ['', '-'].map((dash) => name.replace(/[A-Z]/g, `${dash}$&`).toLowerCase())
  const colors = ['color', 'colors', 'colour', 'colours']
  return [...new Set(joined.flatMap((spelling) => colors.map((color) => spelling.replace(/colors?/, color))))]
}
