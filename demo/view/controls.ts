import { firstChangedLook, valuesFor, type Choices } from '../model/choices'
import { FIELDS, isForLayer, type Field } from '../model/fields'
import { applies, suits } from '../model/look'
import type { Problem } from '../model/problems'
import { find, setText } from './dom'
import { createFieldRow } from './field-row'
import { keepInSight } from './keep-in-sight'

export interface ControlListeners {
  /** `isGradual` is for typing and sliding, of which many make one edit. */
  onValue(field: Field, value: string, isGradual: boolean): void
  /** The user has left a text field, or pressed Enter in it. */
  onTyped(): void
}

export interface Controls {
  /** `tuned` is the layer whose look the fields show. */
  show(choices: Choices, tuned: string, problems: readonly Problem[]): void
  /** Brings a field into view, out of its fold, with the focus in it. Without one, the list of layers. */
  goTo(field: Field | undefined): void
}

/** A message moves the controls below it, so it waits for a press on one of them to become a click. */
function listenForTyped(form: HTMLElement, onTyped: () => void): void {
  let isPressed = false
  let isOwed = false
  form.addEventListener('mousedown', ({ target }) => (isPressed = !(target instanceof HTMLSelectElement)))
  addEventListener('mouseup', () => {
    if (isOwed) setTimeout(onTyped)
    isPressed = isOwed = false
  })
  for (const type of ['change', 'focusout']) {
    form.addEventListener(type, ({ target }) => {
      if ((target as HTMLInputElement).type !== 'text') return
      if (isPressed) isOwed = true
      else onTyped()
    })
  }
}

/** Builds the form's fields. */
export function createControls({ onValue, onTyped }: ControlListeners): Controls {
  const form = find<HTMLFormElement>('#controls')
  const rows = FIELDS.map((field) => {
    const row = createFieldRow(field, (value, isGradual) => onValue(field, value, isGradual))
    find(`[data-group="${field.group}"]`).append(row.element)
    return { field, row, shown: undefined as string | undefined }
  })
  form.addEventListener('submit', (event) => event.preventDefault())
  listenForTyped(form, onTyped)
  keepInSight(find('.bench'))
  const unfold = (element: HTMLElement): void => element.closest('details')?.setAttribute('open', '')

  return {
    show(choices, tuned, problems) {
      const { layers, whole } = choices
      setText(find('#preset-problem'), problems.find(({ field }) => !field)?.message ?? '')
      for (const entry of rows) {
        const { field, row } = entry
        const values = valuesFor(field, choices, tuned)
        const isOwn = isForLayer(field)
        const problem = problems.find((each) => each.field === field && (!isOwn || each.preset === tuned))
        row.element.hidden = !(isOwn
          ? applies(field, tuned, values)
          : layers.some((layer) => suits(field, layer)))
        row.show(values[field.name], isOwn ? [tuned] : layers, problem?.message)
        // A value that a link brings must not lie in a closed fold.
        if (values[field.name] && values[field.name] !== entry.shown) unfold(row.element)
        entry.shown = values[field.name]
      }
      find<HTMLButtonElement>('#own-look').disabled =
        !Object.values(whole).some(Boolean) && !firstChangedLook(choices, layers)
    },
    goTo(field) {
      const control = find(field ? `#${field.name}` : '#layers select')
      unfold(control)
      control.scrollIntoView({ block: 'center', behavior: 'instant' })
      control.focus({ preventScroll: true })
    },
  }
}
