import { changedFields, lookOf, NO_CHOICES, type Choices } from './choices'
import { LAYER_FIELDS, WHOLE_FIELDS, type Field, type Slider } from './fields'
import { middleOf, RANGE_MARK, type Values } from './look'
import { MOST_LAYERS, PLAIN, presetNames } from './presets'
import { mended, problemsWith } from './problems'
import { spreadTo } from './spread'
import { lookUpIn, namesIn } from './typed-link'

/** What a share link says. */
export interface Link {
  choices: Choices
  /** A sentence for each thing in it that had to be left out. */
  refusals: readonly string[]
}

/** Characters of a wrong value that a message repeats. */
const MOST_QUOTED = 40

function fitsSlider({ min, max, scale }: Slider, value: string): boolean {
  const ends = value.split(RANGE_MARK).map(Number)
  const middle = middleOf(ends)
  return ends.length < 3 && middle >= min && middle <= max && (scale !== 'count' || Number.isInteger(middle))
}

function fits(field: Field, value: string): boolean {
  if (field.type === 'text') return value.length <= field.maxLength
  if (field.type === 'menu') return Object.keys(field.items).includes(value)
  return field.type === 'switch' ? value === 'true' || value === 'false' : fitsSlider(field, value)
}

/** Reads a share link. Whatever its control could not hold, or the library refuses, is left out. */
export function fromQuery(query: string): Link {
  const given = lookUpIn(query)
  const refusals: string[] = []
  const refuse = (label: string, value: string): [] => {
    refusals.push(`${label} cannot be “${value.slice(0, MOST_QUOTED)}”.`)
    return []
  }
  const read = (fields: readonly Field[], prefix: string): Values => {
    const entries = fields.flatMap((field) => {
      const typed = given(prefix + field.name)
      if (!typed?.trim()) return []
      const value = field.type === 'text' ? typed : typed.trim().toLowerCase()
      return fits(field, value) ? [[field.name, value]] : refuse(field.label, typed)
    })
    return Object.fromEntries(entries)
  }

  const names = namesIn(given('preset') ?? '')
  const known = names.flatMap((name) => (presetNames.includes(name) ? [name] : refuse('A preset', name)))
  const layers = known.length ? known.slice(0, MOST_LAYERS) : [PLAIN]
  const shared = read(LAYER_FIELDS, '')
  const looks = layers.map((preset) => [
    preset,
    { ...spreadTo(preset, layers, shared), ...read(LAYER_FIELDS, `${preset}.`) },
  ])
  const backdrop = (['light', 'dark'] as const).find((name) => name === given('stage')?.trim().toLowerCase())
  const choices = { backdrop, layers, looks: Object.fromEntries(looks), whole: read(WHOLE_FIELDS, '') }
  const messages = problemsWith(choices).map(({ message }) => message)
  return { choices: mended(choices, NO_CHOICES), refusals: [...new Set([...refusals, ...messages])] }
}

function entriesOf(preset: string, choices: Choices): string[][] {
  const look = lookOf(choices, preset)
  const own = Object.fromEntries(changedFields(preset, look).map(({ name }) => [name, look[name]!]))
  const unnamed = own.text ? { shape: 'text', ...own } : own
  // A single layer needs no name, if its values read back the same without one.
  const readBack = spreadTo(preset, [preset], unnamed)
  return choices.layers.length === 1 && Object.keys(own).every((name) => readBack[name] === own[name])
    ? Object.entries(unnamed)
    : Object.entries(own).map(([name, value]) => [`${preset}.${name}`, value])
}

/** With its `?`, or empty. The choices must have nothing wrong in them. */
export function toQuery(choices: Choices): string {
  const preset = choices.layers.join(' ')
  const query = new URLSearchParams([
    ...(preset === PLAIN ? [] : [['preset', preset]]),
    ...[...new Set(choices.layers)].flatMap((layer) => entriesOf(layer, choices)),
    ...Object.entries(choices.whole).flatMap(([name, value]) => (value ? [[name, value]] : [])),
    ...(choices.backdrop ? [['stage', choices.backdrop]] : []),
  ])
  return `${query}` && `?${query}`
}

/** Whether an address is a share link, and not one that a tracker has only added its marks to. */
export function namesAnyChoice(query: string): boolean {
  const { choices, refusals } = fromQuery(query)
  return !!toQuery(choices) || refusals.length > 0
}
