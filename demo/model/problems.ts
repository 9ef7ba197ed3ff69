import { checkOptions } from '../library'
import { changedFields, lookOf, NO_CHOICES, valuesFor, withValue, type Choices } from './choices'
import { WHOLE_FIELDS, type Field } from './fields'
import { optionsOf, recipeOf } from './recipe'

/** Something that keeps the choices from being an effect. */
export interface Problem {
  /** The layer in which it shows. */
  preset: string
  /** Without one, it is the list of layers. */
  field?: Field
  /** Empty while the verdict is still out. */
  message: string
}

function refusalOf(choices: Choices): string | undefined {
  try {
    checkOptions(optionsOf(recipeOf(choices)))
  } catch (error) {
    return (error as Error).message
  }
}

/** For these settings the library passes on the browser's own error. */
const WANTED: Readonly<Record<string, string | undefined>> = {
  selector: 'CSS selector. Use one such as h1 or .card',
  locale: 'language tag. Use one such as en-GB or de',
}

/** The library writes for a console. Where it names the wrong colour, that is all that a reader needs. */
function inPlainWords(refusal: string, { name, subject, label }: Field, value: string): string {
  if (WANTED[name]) return `“${value.trim()}” is no ${WANTED[name]}.`
  const color = refusal.match(/\("(.*)" is no colour\)$/)?.[1]
  return color
    ? `“${color}” is no colour. Use CSS colours, such as hotpink or #ff69b4.`
    : `${refusal.replace(/^bubble-effect: \w+/, subject ?? label).replace(/\.$/, '')}.`
}

/** Tries one value alone, so that the message is about that field. */
function problemWith(field: Field, preset: string, choices: Choices): Problem[] {
  const value = valuesFor(field, choices, preset)[field.name]
  if (!value || field.type === 'menu' || field.type === 'switch') return []
  const { shape } = lookOf(choices, preset)
  const bare = {
    layers: [preset],
    looks: { [preset]: { shape: field.name === 'text' ? shape : '' } },
    whole: {},
  }
  const refusal = refusalOf(withValue(bare, preset, field, value))
  return refusal ? [{ preset, field, message: inPlainWords(refusal, field, value) }] : []
}

/** The library's own account of what is wrong, field by field. */
export function problemsWith(choices: Choices): Problem[] {
  const { layers } = choices
  // A preset may be several layers, so a short list can be too long.
  if (refusalOf({ ...NO_CHOICES, layers }))
    return [{ preset: layers[0], message: 'Too many layers: remove one.' }]
  return [
    ...layers.flatMap((preset) =>
      changedFields(preset, lookOf(choices, preset)).flatMap((field) => problemWith(field, preset, choices)),
    ),
    ...WHOLE_FIELDS.flatMap((field) => problemWith(field, layers[0], choices)),
  ]
}

function replace(choices: Choices, problems: readonly Problem[], source: Choices): Choices {
  return problems.reduce(
    (result, { preset, field }) =>
      field
        ? withValue(result, preset, field, valuesFor(field, source, preset)[field.name])
        : { ...result, layers: source.layers, looks: source.looks },
    choices,
  )
}

/** The choices, with whatever is wrong in them taken from `earlier` instead, or left out if that is wrong too. */
export function mended(
  choices: Choices,
  earlier: Choices,
  problems: readonly Problem[] = problemsWith(choices),
): Choices {
  if (!problems.length) return choices
  const patched = replace(choices, problems, earlier)
  return replace(patched, problemsWith(patched), NO_CHOICES)
}
