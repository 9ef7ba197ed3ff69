// @vitest-environment jsdom
import { expect, it, vi } from 'vitest'
import '../../src/adapters/element/element'
import { BubbleEffect } from '../../src/index'
import { add, advance, move, usePage } from './page'

usePage()

it('serves burst buttons to an app that imports the element', () => {
  const burst = vi.fn(async () => {})
  vi.spyOn(BubbleEffect, 'burst', 'get').mockReturnValue(burst)
  add('b', {}, add('button', { 'data-bubbles-burst': 'snow', 'data-bubbles-size': '9px' })).click()
  expect(burst.mock.calls).toEqual([[expect.any(MouseEvent), { preset: 'snow', size: '9px' }]])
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
