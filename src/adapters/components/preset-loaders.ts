// The build makes this file import a separate copy of the presets. Were they the modules that apps import,
// a bundler would have to keep all of each for the app that imports one preset.
import type * as presets from '../../presets/index'

type Presets = typeof presets
export type PresetName = keyof Presets

/** Each fetches its preset. The build leaves out the others of that file. */
export const PRESET_LOADERS: { [Name in PresetName]: () => Promise<Pick<Presets, Name>> } = {
  ants: () => import('../../presets/ants'),
  bubbles: () => import('../../presets/floating'),
  cannons: () => import('../../presets/cannons'),
  characters: () => import('../../presets/falling'),
  clock: () => import('../../presets/clock'),
  coins: () => import('../../presets/coins'),
  comet: () => import('../../presets/glowing'),
  confetti: () => import('../../presets/confetti'),
  confettiRain: () => import('../../presets/confetti-rain'),
  constellation: () => import('../../presets/constellation'),
  dot: () => import('../../presets/tails'),
  emoji: () => import('../../presets/falling'),
  fairyDust: () => import('../../presets/falling'),
  fireflies: () => import('../../presets/fireflies'),
  fireworks: () => import('../../presets/fireworks'),
  fizz: () => import('../../presets/fizz'),
  flag: () => import('../../presets/flag'),
  ghost: () => import('../../presets/falling'),
  hearts: () => import('../../presets/floating'),
  petals: () => import('../../presets/petals'),
  rainbow: () => import('../../presets/tails'),
  ring: () => import('../../presets/ring'),
  ripple: () => import('../../presets/ripple'),
  sand: () => import('../../presets/sand'),
  snow: () => import('../../presets/falling'),
  snowdrift: () => import('../../presets/snowdrift/index'),
  snowfall: () => import('../../presets/snowfall'),
  soap: () => import('../../presets/floating'),
  sparks: () => import('../../presets/glowing'),
  springy: () => import('../../presets/springy'),
  stardust: () => import('../../presets/stardust'),
  trail: () => import('../../presets/tails'),
  words: () => import('../../presets/words'),
}
