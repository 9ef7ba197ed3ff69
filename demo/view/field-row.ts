import type { Field, Slider } from '../model/fields'
import { defaultOf, endsAt, middleOf, RANGE_MARK } from '../model/look'
import { trackOf } from '../model/track'
import { createColorChoices } from './color-choices'
import { create, setText } from './dom'
import { holdUntilSlide } from './slider-touch'

/** One labelled control. */
export interface FieldRow {
  element: HTMLElement
  /** Without a value, it shows what these presets have of their own. */
  show(value: string | undefined, presets: readonly string[], problem?: string): void
}

interface Control {
  input: HTMLInputElement | HTMLSelectElement
  /** What stands beside the label. */
  extra?: HTMLElement
  read(): string
  write(value: string | undefined, presets: readonly string[]): void
}

function slider(field: Slider): Control {
  const { limits, valueAt, positionOf } = trackOf(field)
  const input = create('input', { type: 'range', ...limits })
  const extra = create('span', { ariaHidden: 'true' })
  const read = (): string => `${valueAt(+input.value)}`
  holdUntilSlide(input)
  return {
    input,
    extra,
    read,
    write(chosen, presets) {
      const ends = endsAt(field, presets, chosen)
      const value = chosen && !chosen.includes(RANGE_MARK) ? +chosen : middleOf(ends)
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
      write: (value, presets) =>
        (input.checked = `${value ?? field.startsOn ?? defaultOf(field, presets)}` === 'true'),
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
    write(value = '') {
      // Setting the same text again would move the caret, and end a composition.
      if (input.value !== value) input.value = value
    },
  }
}

/** `isGradual` is for typing and sliding, of which many make one edit. */
export function createFieldRow(field: Field, onInput: (value: string, isGradual: boolean) => void): FieldRow {
  const { input, extra, read, write } = controlFor(field)
  const problem = create('p', { id: `${field.name}-problem`, className: 'problem', ariaLive: 'polite' })
  const label = create('label', { htmlFor: field.name }, field.label)
  input.id = input.name = field.name
  input.setAttribute('aria-describedby', problem.id)
  input.addEventListener('input', (event) => {
    // What is pasted or dropped is whole, so a mistake in it can be told at once.
    const isWhole = /^insertFrom(Paste|Drop)/.test((event as InputEvent).inputType)
    onInput(read(), field.type === 'slider' || (field.type === 'text' && !isWhole))
  })
  const element = create('div', { className: `field is-${field.type}` }, label, extra ?? '', input, problem)
  if (field.note) element.append(create('p', { className: 'note' }, field.note))
  if (field.name === 'colors') {
    const notes = create('p', { id: 'color-notes', className: 'note', ariaLive: 'polite' })
    element.append(
      createColorChoices(read, (colors) => onInput(colors, false)),
      notes,
    )
  }
  return {
    element,
    show(value, presets, message = '') {
      write(value, presets)
      setText(problem, message)
      input.ariaInvalid = message ? 'true' : null
    },
  }
}
