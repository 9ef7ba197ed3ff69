import { titleOf } from '../model/presets'
import type { Problem } from '../model/problems'
import { create, find } from './dom'

type ShowTabs = (layers: readonly string[], tuned: string, problems: readonly Problem[]) => void

/** The choice of the layer that the fields tune. Gives the function that shows it; one layer needs none. */
export function createLayerTabs(onTune: (preset: string) => void): ShowTabs {
  const tabs = find('#layer-tabs')
  let shown = ''

  function createTab(preset: string): HTMLElement {
    const input = create('input', {
      type: 'radio',
      name: 'tuned',
      value: preset,
      oninput: () => onTune(preset),
    })
    return create('label', {}, input, titleOf(preset))
  }

  return (layers, tuned, problems) => {
    const presets = [...new Set(layers)]
    find('#tuning').hidden = presets.length < 2
    if (presets.join() !== shown) tabs.replaceChildren(...presets.map(createTab))
    shown = presets.join()
    for (const input of tabs.querySelectorAll('input')) {
      input.checked = input.value === tuned
      const isWrong = problems.some(({ preset, field }) => preset === input.value && field?.group !== 'page')
      input.parentElement!.classList.toggle('is-wrong', isWrong)
    }
  }
}
