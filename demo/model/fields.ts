import type { SettingRule } from '../library'
import { presetNames, rulesOf, titleOf, type Kind } from './presets'

interface Common {
  /** The option or setting, and its key in the address. */
  name: string
  label: string
  /** What a message calls it, where the label would not begin a sentence. */
  subject?: string
  /** The part of the form that it stands in. The fields of `page` are for the whole effect, the others for a layer. */
  group: 'main' | 'look' | 'page'
  /** Stands under the control. */
  note?: string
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
  | (Common & { type: 'switch'; startsOn?: true })
  | (Common & { type: 'menu'; items: Readonly<Record<string, string>> })
  | (Common & { type: 'text'; maxLength: number; placeholder: string })

const FLYING: Kind[] = ['trail', 'burst', 'weather']

const PLACEHOLDERS = {
  selector: 'such as h1, .card',
  text: '🎈🎉 or any letters',
  font: 'bold Georgia',
  image: 'https://…',
  locale: 'en-GB',
}

/** For numbers whose limits lie far from any value that looks good. */
const EXAMPLES: Readonly<Record<string, string | undefined>> = {
  density: 'such as 200',
  dots: 'such as 5',
  lag: 'such as 0.1',
  length: 'such as 30',
  radius: 'such as 80',
  range: 'such as 80',
  wind: 'such as 60 or -60',
}

const LABELS: Readonly<Record<string, string | undefined>> = {
  density: 'Density, per million px²',
  dots: 'Dots, this far apart',
  image: 'Address of an image',
  locale: 'Language',
  radius: 'Reach of the pointer',
  selector: 'Elements, as a CSS selector',
  snap: 'Grow round links',
  wind: 'Wind, to the right',
}

const MOST_CHARACTERS: Readonly<Record<string, number | undefined>> = { image: 2000, selector: 200 }

function settingField(name: string, rule: SettingRule): Field {
  const common = {
    name,
    label: LABELS[name] ?? titleOf(name),
    subject: titleOf(name),
    group: 'main',
  } as const
  // The presets' only choices are switches that take something away.
  if (rule.kind === 'choice') return { ...common, type: 'switch', startsOn: true }
  const placeholder =
    rule.kind === 'number'
      ? `${EXAMPLES[name] ?? `${rule.min} to ${rule.max}`} ${rule.unit ?? ''}`
      : PLACEHOLDERS[rule.kind]
  const note = rule.kind === 'selector' ? 'For your page. The stage has a sample in their place.' : undefined
  return { ...common, type: 'text', maxLength: MOST_CHARACTERS[rule.kind] ?? 60, placeholder, note }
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

  { type: 'menu', name: 'colorMode', label: 'Order of colours', group: 'look', kinds: FLYING,
    items: { '': 'Default', random: 'At random', cycle: 'In turn', life: 'Blend with age', drift: 'Drift with time' } },
  { type: 'slider', name: 'opacity', label: 'Opacity', group: 'look', min: 0.05, max: 1, scale: { step: 0.05 }, reads: '#' },
  { type: 'slider', name: 'glow', label: 'Glow', group: 'look', min: 0, max: 1, scale: { step: 0.05 }, reads: '#' },
  { type: 'slider', name: 'flip', label: 'Tumble', group: 'look', kinds: FLYING, min: 0, max: 5, scale: { step: 0.1 }, reads: '# turns a second' },
  { type: 'slider', name: 'stretch', label: 'Streak', group: 'look', kinds: FLYING, min: 0, max: 0.5, scale: { step: 0.005 }, reads: '# s' },
  { type: 'slider', name: 'scatter', label: 'Scatter', group: 'look', kinds: ['trail'], min: 0, max: 100, scale: { step: 1 }, reads: '# px' },
  { type: 'slider', name: 'inherit', label: 'Throw', group: 'look', kinds: ['trail'], min: 0, max: 1, scale: { step: 0.01 }, reads: '#× pointer speed' },
  { type: 'switch', name: 'orient', label: 'Point along the flight', group: 'look', kinds: FLYING },

  { type: 'slider', name: 'timeScale', label: 'Slow motion', group: 'page', min: 0.1, max: 1, scale: { step: 0.05 }, reads: '#× speed' },
  { type: 'switch', name: 'behind', label: 'Behind the content', group: 'page' },
  { type: 'text', name: 'duration', label: 'Stop by itself after', subject: 'This', group: 'page', maxLength: 20, placeholder: 'such as 10 s' },
  { type: 'text', name: 'dates', label: 'Only on these days', subject: 'This', group: 'page', maxLength: 200, placeholder: 'such as 1 Dec - 6 Jan',
    note: 'The stage shows it all year.' },
  { type: 'menu', name: 'blendMode', label: 'Blend with the page', group: 'page',
    items: { '': 'Default', multiply: 'Multiply', screen: 'Screen', overlay: 'Overlay', difference: 'Difference' } },
  { type: 'menu', name: 'maxFps', label: 'Frame rate', group: 'page',
    items: { '': 'The screen’s own', 60: 'At most 60', 30: 'At most 30', 15: 'At most 15' } },
  { type: 'menu', name: 'quality', label: 'On a slow machine', group: 'page',
    items: { '': 'Paint more cheaply', full: 'Keep the full quality' } },
  { type: 'text', name: 'media', label: 'Only where this media query holds', subject: 'This', group: 'page', maxLength: 200, placeholder: '(pointer: fine)' },
  { type: 'switch', name: 'hideCursor', label: 'Hide the system cursor', group: 'page', kinds: ['follower'] },
  { type: 'switch', name: 'disabled', label: 'Disabled', group: 'page' },
]

/** In the order of the form. The text stands under the shape, which can ask for it. */
export const FIELDS: readonly Field[] = [OPTION_FIELDS[0], ...SETTING_FIELDS, ...OPTION_FIELDS.slice(1)]

export function isForLayer({ group }: Field): boolean {
  return group !== 'page'
}

export const LAYER_FIELDS = FIELDS.filter(isForLayer)
export const WHOLE_FIELDS = FIELDS.filter((field) => !isForLayer(field))
