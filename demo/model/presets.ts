import { catalog, checkOption, optionTable, type SettingRules, type Settings } from '../library'

/** What sets a preset going, which decides most of the controls that apply to it. */
export type Kind = 'trail' | 'burst' | 'weather' | 'follower' | 'element'

/** In the order of the gallery and the menus. */
export const KINDS: Readonly<Record<Kind, { title: string; names: readonly string[] }>> = {
  trail: {
    title: 'Trails',
    names: 'stardust soap bubbles sparks fairyDust comet hearts snow ripple emoji characters ghost'.split(
      ' ',
    ),
  },
  burst: { title: 'On a click', names: ['confetti', 'fireworks', 'words', 'coins'] },
  weather: {
    title: 'Weather',
    names: [
      'snowfall',
      'petals',
      'fizz',
      'fireflies',
      'constellation',
      'snowdrift',
      'confettiRain',
      'cannons',
    ],
  },
  follower: {
    title: 'Followers',
    names: ['ring', 'dot', 'trail', 'rainbow', 'flag', 'springy', 'clock', 'ants'],
  },
  element: { title: 'Your own elements', names: ['sand'] },
}

/** The effect that needs no preset, and so no more than the core script. */
export const PLAIN = 'bubbles'
/** They need no pointer and come to an end, so a button can fire them. */
export const TIMED = ['confettiRain', 'cannons']
export const MOST_LAYERS = 8
export const presetNames = Object.values(KINDS).flatMap(({ names }) => names)

export function kindOf(preset: string): Kind {
  return (Object.keys(KINDS) as Kind[]).find((kind) => KINDS[kind].names.includes(preset))!
}

/** `fairyDust` gives `Fairy dust`. */
export function titleOf(name: string): string {
  return name[0].toUpperCase() + name.slice(1).replace(/[A-Z]/g, ' $&').toLowerCase()
}

/** The rules of a preset's own settings. */
export function rulesOf(preset: string): SettingRules {
  return catalog[preset].settings ?? {}
}

/** A preset may be made of several layers. */
const layersByPreset = new Map(
  presetNames.map((name) => [name, checkOption('preset', catalog[name]) as Settings[]]),
)

/** What an option is, in checked form, for each layer of these presets if nothing overrides it. */
export function defaultsOf(option: string, presets: readonly string[]): unknown[] {
  return presets
    .flatMap((preset) => layersByPreset.get(preset)!)
    .map((layer) => layer[option] ?? optionTable[option].fallback)
}
