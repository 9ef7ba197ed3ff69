import { catalog, type BubbleOptions } from '../library'
import { CARDS } from '../model/cards'
import { KINDS, kindOf, titleOf, type Kind } from '../model/presets'
import { create, find } from './dom'
import { playOnceSeen } from './play-once-seen'

/** Bursts go on under the pointer, which would otherwise leave their cards blank until it clicks. */
const AUTOPLAY: Readonly<Record<Kind, BubbleOptions['autoplay']>> = {
  trail: 'idle',
  follower: 'idle',
  element: 'idle',
  burst: true,
  weather: false,
}

function createCard(preset: string, onclick: () => void): HTMLElement {
  const { about, span = '', night, sample, link, settings } = CARDS[preset]
  const id = `card-${preset}`
  const screen = create('div', { className: `screen is-${kindOf(preset)}` })
  if (sample) screen.append(create('p', { className: `sample for-${preset}` }, sample))
  if (link) screen.append(create('a', { href: `#${preset}-example` }, link))
  const caption = [create('b', {}, titleOf(preset)), ' ', create('small', {}, about)]
  const options = {
    ...CARDS[preset].options,
    preset: catalog[preset](sample ? { ...settings, selector: `#${id} .sample` } : settings),
    autoplay: AUTOPLAY[kindOf(preset)],
  }
  playOnceSeen(screen, options, preset === 'cannons')
  return create(
    'li',
    { id, className: night ? `${span} dark` : span },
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
