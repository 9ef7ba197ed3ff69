import { KINDS, MOST_LAYERS, presetNames, titleOf } from '../model/presets'
import { create, find } from './dom'

type Layers = readonly string[]

/** What "Add a layer" offers first: each goes well over most others. */
const COMPANIONS = ['confetti', 'ring', 'snowfall', ...presetNames]

function presetMenu(): HTMLSelectElement {
  const groups = Object.values(KINDS).map(({ title, names }) =>
    create('optgroup', { label: title }, ...names.map((name) => new Option(titleOf(name), name))),
  )
  return create('select', { name: 'preset' }, ...groups)
}

/** The list of layers, with a way to add, remove and reorder them. Gives the function that shows a list. */
export function createLayerList(
  onChange: (layers: Layers, touched: string) => void,
): (layers: Layers) => void {
  const list = find('#layers')
  const add = find<HTMLButtonElement>('#add-layer')
  let shown: Layers = []

  /** The focus follows the layer: to the same button in its new row, else to its menu. */
  function change(layers: Layers, focusRow: number, action?: string): void {
    const index = Math.min(focusRow, layers.length - 1)
    onChange(layers, layers[index])
    const row = list.children[index]
    const button = row.querySelector<HTMLElement>(`[value="${action}"]:enabled`)
    ;(button ?? row.querySelector('select')!).focus()
  }

  function createRow(index: number): HTMLElement {
    const name = `layer ${index + 1}`
    const menu = Object.assign(presetMenu(), { ariaLabel: `Preset of ${name}` })
    menu.addEventListener('input', () => onChange(shown.with(index, menu.value), menu.value))
    const swapWith = (other: number, action: string): void =>
      change(shown.with(index, shown[other]).with(other, shown[index]), other, action)
    const button = (value: string, sign: string, title: string, onclick: () => void): HTMLElement =>
      create('button', { type: 'button', value, title, ariaLabel: title, onclick }, sign)
    return create(
      'li',
      {},
      menu,
      button('up', '↑', `Move ${name} up`, () => swapWith(index - 1, 'up')),
      button('down', '↓', `Move ${name} down`, () => swapWith(index + 1, 'down')),
      button('remove', '×', `Remove ${name}`, () => change(shown.toSpliced(index, 1), index)),
    )
  }

  add.addEventListener('click', () =>
    change([...shown, COMPANIONS.find((name) => !shown.includes(name))!], shown.length),
  )

  return (layers) => {
    shown = layers
    while (list.children.length > layers.length) list.lastElementChild!.remove()
    layers.forEach((preset, index) => {
      const row = list.children[index] ?? list.appendChild(createRow(index))
      const [up, down] = row.querySelectorAll('button')
      row.querySelector('select')!.value = preset
      // A tag gives a layer its look by the preset's name, so a second one could have none of its own.
      for (const option of row.querySelectorAll('option'))
        option.disabled = option.value !== preset && layers.includes(option.value)
      up.disabled = index === 0
      down.disabled = index === layers.length - 1
    })
    add.disabled = layers.length >= MOST_LAYERS
  }
}
