import { quote } from '../basics/messages'
import type { SettingRules } from '../basics/settings'
import { parseList, squash } from './text'
import type { BubbleOptions } from './types'

/** A preset that can be asked for by name, with the rules of its own settings. */
export interface NamedPreset {
  (settings?: never): BubbleOptions
  readonly settings?: SettingRules
}

/** Presets by name. */
export type PresetCatalog = Readonly<Record<string, NamedPreset>>

/** Words in the longest name, as in `fairy dust`, with one to spare. */
const MOST_WORDS = 3

/** The presets that a text names, in any letter case and with any separators, even inside a name. */
export function presetsNamed(text: string, catalog: PresetCatalog = {}): NamedPreset[] {
  const names = Object.keys(catalog)
  const words = parseList(text.replace(/[+|&]/g, ' '))
  if (words.length && !names.length) throw new Error('with a bundler, import it from bubble-effect/presets')
  const found: NamedPreset[] = []
  while (words.length) {
    // The longest match wins: `snow fall` is one name.
    let taken = Math.min(words.length, MOST_WORDS)
    const isMeant = (name: string): boolean => squash(name) === squash(words.slice(0, taken).join(''))
    while (taken && !names.some(isMeant)) taken--
    if (!taken) throw new Error(`no preset is called ${quote(words[0])}`)
    found.push(catalog[names.find(isMeant)!])
    words.splice(0, taken)
  }
  return found
}

/** The presets that effects and bursts can be asked for by name, once an entry has brought them. */
export const knownPresets: { catalog?: PresetCatalog } = {}
