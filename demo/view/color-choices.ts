import { create } from './dom'

/** Each shows on a light page and on a dark one. */
const PALETTES = {
  Sunset: '#ff4d6d, #ff8a3d, #ffc21f',
  Lagoon: '#12bf96, #14a9f5, #4d6bff',
  Orchid: '#8a4dff, #d946ef, #ff7ac8',
  Meadow: '#1f9d55, #7ac70c, #e6c619',
  Gold: '#b8860b, #e0a81e, #f5cf5b',
}

/** Ways to fill the list of colours without typing: ready-made palettes, and a picker that adds one colour. */
export function createColorChoices(read: () => string, onInput: (colors: string) => void): HTMLElement {
  const palettes = Object.entries(PALETTES).map(([name, colors]) => {
    const title = `${name} colours`
    const button = create('button', {
      type: 'button',
      title,
      ariaLabel: title,
      onclick: () => onInput(colors),
    })
    button.style.backgroundImage = `linear-gradient(120deg, ${colors})`
    return button
  })
  const title = 'Add a colour'
  const picker = create('input', {
    id: 'add-color',
    type: 'color',
    value: '#ff69b4',
    title,
    ariaLabel: title,
  })
  picker.addEventListener('change', () =>
    onInput([read().replace(/[\s,;]+$/, ''), picker.value].filter(Boolean).join(', ')),
  )
  return create('div', { className: 'palettes' }, ...palettes, create('span', {}, picker))
}
