import type { SettingRule } from '../../src/basics/settings'
import { presetNames, rulesOf, titleOf, type Kind } from './presets'

interface Common {
  /** The option or setting, and its key in the address. */
  name: string
  label: string
  /** The part of the form that it stands in. */
  group: 'main' | 'look' | 'page'
  /** The kinds of preset that it does something for. Default: all. */
  kinds?: readonly Kind[]
}

export interface Slider extends Common {
  type: 'slider'
  min: number
  max: number
  /** A `step` gives an even scale. `rising` and `falling` are logarithmic; `count` is whole, and finest near 0. */
  scale: { step: number } | 'rising' | 'falling' | 'count'
  /** The value as it is read out, with `#` for the number. */
  reads: string
}

export type Field =
  | Slider
  | (Common & { type: 'switch' })
  | (Common & { type: 'menu'; items: Readonly<Record<string, string>> })
  | (Common & { type: 'text'; maxLength: number; placeholder: string })

const FLYING: Kind[] = ['trail', 'burst', 'weather']

const PLACEHOLDERS = {
  selector: 'h1',
  text: '🎈🎉 or any letters',
  font: 'bold Georgia',
  image: 'https://…',
  locale: 'en-GB',
}

/** For numbers whose limits lie far from any value that looks good. */
const EXAMPLES: Readonly<Record<string, string | undefined>> = {
  density: 'such as 200',
  lag: 'such as 0.1',
  length: 'such as 30',
  range: 'such as 80',
}

const LABELS: Readonly<Record<string, string | undefined>> = {
  density: 'Density, per million px²',
  image: 'Address of an image',
  locale: 'Language',
}

function settingField(name: string, rule: SettingRule): Field {
  const placeholder =
    rule.kind === 'number'
      ? `${EXAMPLES[name] ?? `${rule.min} to ${rule.max}`} ${rule.unit ?? ''}`
      : rule.kind === 'choice'
        ? rule.choices.join(', ')
        : PLACEHOLDERS[rule.kind]
  const maxLength = rule.kind === 'image' ? 2000 : 60
  return { type: 'text', name, label: LABELS[name] ?? titleOf(name), group: 'main', maxLength, placeholder }
}

/** One for each setting that any preset has. */
export const SETTING_FIELDS: readonly Field[] = [
  ...new Map(presetNames.flatMap((preset) => Object.entries(rulesOf(preset)))),
]
  .sort(([, a], [, b]) => +(b.kind === 'text') - +(a.kind === 'text'))
  .map(([name, rule]) => settingField(name, rule))

// prettier-ignore
export const OPTION_FIELDS: readonly Field[] = [
  { type: 'menu', name: 'shape', label: 'Shape', group: 'main',
    items: { '': 'Default', circle: 'Circle', star: 'Star', text: 'Text or emoji' } },
  { type: 'text', name: 'colors', label: 'Colours', group: 'main', maxLength: 300, placeholder: 'hotpink, gold' },
  { type: 'slider', name: 'lifespan', label: 'Lifespan', group: 'main', kinds: FLYING, min: 0.2, max: 12, scale: { step: 0.1 }, reads: '# s' },
  { type: 'slider', name: 'size', label: 'Size', group: 'main', min: 0.5, max: 200, scale: 'rising', reads: '# px' },
  { type: 'slider', name: 'spacing', label: 'Amount', group: 'main', kinds: ['trail'], min: 0.1, max: 80, scale: 'falling', reads: 'one every # px' },
  { type: 'slider', name: 'burst', label: 'Burst', group: 'main', min: 0, max: 2000, scale: 'count', reads: '# a click' },
  { type: 'slider', name: 'timeScale', label: 'Slow motion', group: 'main', min: 0.1, max: 1, scale: { step: 0.05 }, reads: '#× speed' },

  { type: 'menu', name: 'colorMode', label: 'Order of colours', group: 'look', kinds: FLYING,
    items: { '': 'Default', random: 'At random', cycle: 'In turn', life: 'Blend with age', drift: 'Drift with time' } },
  { type: 'slider', name: 'glow', label: 'Glow', group: 'look', min: 0, max: 1, scale: { step: 0.05 }, reads: '#' },
  { type: 'slider', name: 'flip', label: 'Tumble', group: 'look', kinds: FLYING, min: 0, max: 5, scale: { step: 0.1 }, reads: '# turns a second' },
  { type: 'slider', name: 'stretch', label: 'Streak', group: 'look', kinds: FLYING, min: 0, max: 0.5, scale: { step: 0.005 }, reads: '# s' },
  { type: 'slider', name: 'scatter', label: 'Scatter', group: 'look', kinds: ['trail'], min: 0, max: 100, scale: { step: 1 }, reads: '# px' },
  { type: 'slider', name: 'inherit', label: 'Throw', group: 'look', kinds: ['trail'], min: 0, max: 1, scale: { step: 0.01 }, reads: '#× pointer speed' },
  { type: 'switch', name: 'orient', label: 'Point along the flight', group: 'look', kinds: FLYING },

  { type: 'menu', name: 'blendMode', label: 'Blend with the page', group: 'page',
    items: { '': 'Default', multiply: 'Multiply', screen: 'Screen', overlay: 'Overlay', difference: 'Difference' } },
  { type: 'menu', name: 'maxFps', label: 'Frame rate', group: 'page',
    items: { '': 'The screen’s own', 60: 'At most 60', 30: 'At most 30', 15: 'At most 15' } },
  { type: 'text', name: 'media', label: 'Only where this media query holds', group: 'page', maxLength: 200, placeholder: '(pointer: fine)' },
  { type: 'switch', name: 'hideCursor', label: 'Hide the system cursor', group: 'page', kinds: ['follower'] },
  { type: 'switch', name: 'disabled', label: 'Disabled', group: 'page' },
]

/** In the order of the form. The text stands under the shape, which can ask for it. */
export const FIELDS: readonly Field[] = [OPTION_FIELDS[0], ...SETTING_FIELDS, ...OPTION_FIELDS.slice(1)]
