// @vitest-environment jsdom
import { expect, it, vi } from 'vitest'
import '../../src/adapters/element/element'
import { showBurst } from '../../src/wiring/burst-show'
import { add, advance, move, silence, usePage, watchThrows } from './page'

vi.mock('../../src/wiring/burst-show', { spy: true })

usePage()

it('serves burst buttons to an app that imports the element', () => {
  const thrown = watchThrows()
  add('b', {}, add('button', { 'data-bubbles-burst': 'hearts', 'data-bubbles-size': '9px' })).click()
  expect(thrown().map(([{ size, shape }]) => [size, shape === 'circle'])).toEqual([[9, false]])
})

it('takes a list of presets, and their settings live', () => {
  const element = add('bubble-effect', { preset: 'flag, trail', text: 'Hi', length: '3' })
  const counts = ['3', '7'].map((length) => {
    element.setAttribute('length', length)
    move(5, 5)
    advance(0.1)
    return element.effect.count
  })
  expect(counts).toEqual([2 + 3, 2 + 7])
})

it('takes the usual spellings at once, and no other attribute as a change', async () => {
  const element = add('bubble-effect', { preset: 'snow, rainbow', length: '9' })
  const update = vi.spyOn(element.effect, 'update')
  element.setAttribute('colour', 'red')
  element.setAttribute('max-fps', '30')
  element.removeAttribute('colour')
  expect(update.mock.calls.flat()).toStrictEqual([{ colors: 'red' }, { maxFps: '30' }, { colors: undefined }])
  await element.setAttribute('class', 'hero')
  expect(update).toHaveBeenCalledTimes(3)
})

it.each([
  ['autoplay', '', true],
  ['autoplay', 'autoplay', true],
  ['autoplay', 'false', false],
  ['intro', '', true],
  ['intro', 'no', false],
])('with %s="%s", plays: %s', (name, value, plays) => {
  const { effect } = add('bubble-effect', { [name]: value })
  advance(1)
  expect(effect.count > 0).toBe(plays)
})

it('follows an attribute whose name is nearly right', async () => {
  const element = add('bubble-effect')
  await element.setAttribute('date', '2001-01-01')
  expect(element.effect.pausedBy).toEqual(['dates'])
})

it("follows a layer's own attribute", async () => {
  const element = add('bubble-effect', { preset: 'hearts, snow', size: '5' })
  await element.setAttribute('hearts-size', '40')
  element.effect.emit(0, 0)
  expect([...element.effect.particles].map(({ size }) => size)).toEqual([40])
})

it('gives a burst its place from the attributes of its button, and leaves those of presets alone', () => {
  const error = silence('error')
  const [, card, cart] = ['card', 'card', 'cart'].map((name) => add('div', { class: name }))
  const written = {
    burst: '',
    within: '.card',
    origin: 'edge',
    to: '.cart',
    duration: '2s',
    label: 'View',
    sand: '',
  }
  const attributes = Object.entries(written).map(([name, text]) => [`data-bubbles-${name}`, text])
  const button = add('button', Object.fromEntries(attributes), card)
  button.click()
  const [{ spot, within, settings }] = showBurst.mock.lastCall
  expect([spot.target === button, within === card, settings.to === cart]).toEqual([true, true, true])
  expect(settings).toMatchObject({ origin: 'edge', duration: 2 })
  cart.remove()
  button.click()
  expect(showBurst.mock.lastCall[0].settings).not.toHaveProperty('to')
  expect(error.mock.calls.join()).toMatch(/^TypeError: bubble-effect: data-bubbles-to must be/)
})
