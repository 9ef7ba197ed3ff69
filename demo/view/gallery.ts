import { BubbleEffect, catalog, type Settings } from '../library'
import { KINDS, kindOf, titleOf } from '../model/presets'
import { clickIn } from './click-in'
import { create, find } from './dom'

/** Autoplay is slower than a hand, and at its pace the arrows of `trail` would lie on each other. */
const CARD_SETTINGS: Readonly<Record<string, Settings | undefined>> = {
  trail: { length: 8, lag: 0.09 },
}

/** An effect rests by itself while its card is out of view. */
function bringToLife(element: HTMLElement, preset: string): void {
  const kind = kindOf(preset)
  const effect = new BubbleEffect({
    element,
    preset: catalog[preset](CARD_SETTINGS[preset]),
    autoplay: (kind === 'trail' || kind === 'follower') && 'idle',
  })
  if (kind !== 'burst') return
  const click = (): void => clickIn(effect, element, preset)
  const clickIfEmpty = (): void => {
    if (!effect.count && !effect.pausedBy.length) click()
  }
  effect.addEventListener('idle', clickIfEmpty)
  effect.addEventListener('statechange', clickIfEmpty)
  element.addEventListener('pointerenter', click)
  clickIfEmpty()
}

export function createGallery(onChoose: (preset: string) => void): void {
  for (const { title, names } of Object.values(KINDS)) {
    const list = create('ul')
    find('#gallery').append(create('h3', {}, title), list)
    for (const preset of names) {
      const screen = create('div', { className: 'screen' })
      const button = create('button', { type: 'button', onclick: () => onChoose(preset) }, titleOf(preset))
      list.append(create('li', { id: `card-${preset}` }, screen, create('p', { className: 'why' }), button))
      bringToLife(screen, preset)
    }
  }
}
