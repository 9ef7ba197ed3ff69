import { applies, type Choices } from '../model/choices'
import { FIELDS } from '../model/fields'
import type { Problems } from '../model/recipe'
import { find, setText } from './dom'
import { createFieldRow } from './field-row'
import { createLayerList } from './layer-list'

export interface ControlListeners {
  onLayers(layers: readonly string[]): void
  /** `gradual` is for typing and sliding, of which many make one edit. */
  onValue(name: string, value: string, gradual: boolean): void
}

/**
 * A browser takes a control under the sticky stage to be in view, and knows nothing of an error that appears below it.
 * A slider under a finger is not `:focus-visible`, so the page does not move beneath it.
 */
function keepInSight({ target }: Event): void {
  const control = target as Element
  if (control.matches(':focus-visible'))
    (control.closest('.field') ?? control).scrollIntoView({ block: 'nearest', behavior: 'instant' })
}

/** Builds the form, and gives the function that shows choices in it. */
export function createControls({
  onLayers,
  onValue,
}: ControlListeners): (choices: Choices, problems: Problems) => void {
  const form = find<HTMLFormElement>('#controls')
  const showLayers = createLayerList(onLayers)
  const rows = FIELDS.map((field) => {
    const row = createFieldRow(field, (value) =>
      onValue(field.name, value, field.type === 'text' || field.type === 'slider'),
    )
    find(`[data-group="${field.group}"]`).append(row.element)
    return { field, row }
  })
  form.addEventListener('submit', (event) => event.preventDefault())

  for (const type of ['focusin', 'input']) find('.bench').addEventListener(type, keepInSight)

  let shown: Choices | undefined
  return (choices, problems) => {
    showLayers(choices.layers)
    setText(find('#preset-problem'), problems.get('preset') ?? '')
    for (const { field, row } of rows) {
      row.show(choices, problems.get(field.name))
      // A value that a link brings must not lie in a closed fold.
      const value = choices.values[field.name]
      if (value && value !== shown?.values[field.name])
        row.element.closest('details')?.setAttribute('open', '')
    }
    find<HTMLButtonElement>('#own-look').disabled = !FIELDS.some(
      (field) => choices.values[field.name] && applies(field, choices),
    )
    shown = choices
  }
}
