import type { BubbleOptions } from '../../src/index'
import { BubbleEffect, catalog } from '../library'
import { CARDS } from '../model/cards'
import { KINDS, kindOf, titleOf, type Kind } from '../model/presets'
import { create, find } from './dom'
import { motionOptions } from './stillness'

/** Bursts go on under the pointer, which would otherwise leave their cards blank until it clicks. */
const AUTOPLAY: Readonly<Record<Kind, BubbleOptions['autoplay']>> = {
  trail: 'idle',
  follower: 'idle',
  burst: true,
  weather: false,
}

/** A card's effect is made when it first comes into view. After that it rests by itself while out of view. */
function playOnceSeen(element: HTMLElement, preset: string): void {
  const observer = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return
    observer.disconnect()
    new BubbleEffect({
      ...motionOptions(),
      element,
      preset: catalog[preset](CARDS[preset].settings),
      autoplay: AUTOPLAY[kindOf(preset)],
    })
  })
  observer.observe(element)
}

function createCard(preset: string, onclick: () => void): HTMLElement {
  const { about, span = '', night } = CARDS[preset]
  const screen = create('div', { className: `screen is-${kindOf(preset)}` })
  const caption = [create('b', {}, titleOf(preset)), ' ', create('small', {}, about)]
  playOnceSeen(screen, preset)
  return create(
    'li',
    { id: `card-${preset}`, className: night ? `${span} dark` : span },
    screen,
    create('p', { className: 'why' }),
    create('button', { type: 'button', onclick }, ...caption),
  )
}

export function createGallery(onChoose: (preset: string) => void): void {
  for (const { title, names } of Object.values(KINDS)) {
    const cards = names.map((preset) => createCard(preset, () => onChoose(preset)))
    find('#gallery').append(create('h3', {}, title), create('ul', {}, ...cards))
  }
}
