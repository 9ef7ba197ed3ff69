import { applies, defaultOf, endsAt, middleOf, type Choices } from '../model/choices'
import type { Field, Slider } from '../model/fields'
import { trackOf } from '../model/track'
import { createColorChoices } from './color-choices'
import { create, setText } from './dom'

/** One labelled control. */
export interface FieldRow {
  element: HTMLElement
  show(choices: Choices, problem?: string): void
}

interface Control {
  input: HTMLInputElement | HTMLSelectElement
  /** What stands beside the label. */
  extra?: HTMLElement
  read(): string
  write(choices: Choices): void
}

function slider(field: Slider): Control {
  const { limits, valueAt, positionOf } = trackOf(field)
  const input = create('input', { type: 'range', ...limits })
  const extra = create('span', { ariaHidden: 'true' })
  const read = (): string => `${valueAt(+input.value)}`
  return {
    input,
    extra,
    read,
    write(choices) {
      const ends = endsAt(field, choices)
      const value = +(choices.values[field.name] ?? middleOf(ends))
      // Two notches may round to one value, and the arrow keys must get past them.
      if (+read() !== value) input.value = `${positionOf(value)}`
      input.style.setProperty('--filled', `${(+input.value - +input.min) / (+input.max - +input.min)}`)
      extra.textContent = input.ariaValueText = field.reads.replace('#', ends.join('–'))
    },
  }
}

function controlFor(field: Field): Control {
  if (field.type === 'slider') return slider(field)
  if (field.type === 'switch') {
    const input = create('input', { type: 'checkbox' })
    return {
      input,
      read: () => `${input.checked}`,
      write: (choices) =>
        (input.checked = `${choices.values[field.name] ?? defaultOf(field, choices)}` === 'true'),
    }
  }
  const input =
    field.type === 'menu'
      ? create(
          'select',
          {},
          ...Object.keys(field.items)
            .sort((a, b) => +!b - +!a)
            .map((value) => new Option(field.items[value], value)),
        )
      : create('input', {
          maxLength: field.maxLength,
          placeholder: field.placeholder,
          spellcheck: false,
          autocapitalize: 'off',
        })
  return {
    input,
    read: () => input.value,
    write({ values }) {
      // Setting the same text again would move the caret, and end a composition.
      if (input.value !== (values[field.name] ?? '')) input.value = values[field.name] ?? ''
    },
  }
}

export function createFieldRow(field: Field, onInput: (value: string) => void): FieldRow {
  const { input, extra, read, write } = controlFor(field)
  const problem = create('p', { id: `${field.name}-problem`, className: 'problem', ariaLive: 'polite' })
  const label = create('label', { htmlFor: field.name }, field.label)
  input.id = input.name = field.name
  input.setAttribute('aria-describedby', problem.id)
  input.addEventListener('input', () => onInput(read()))
  const element = create('div', { className: `field is-${field.type}` }, label, extra ?? '', input, problem)
  if (field.name === 'colors') element.append(createColorChoices(read, onInput))
  return {
    element,
    show(choices, message = '') {
      element.hidden = !applies(field, choices)
      write(choices)
      setText(problem, message)
      input.ariaInvalid = message ? 'true' : null
    },
  }
}
