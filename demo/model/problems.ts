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
  const subject = field.subject ?? field.label
  return refusal ? [{ preset, field, message: refusal.replace(/^bubble-effect: \w+/, subject) }] : []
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
