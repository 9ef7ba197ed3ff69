// @vitest-environment jsdom
import { expect, it, vi } from 'vitest'
import { fadeOut } from '../../src/actions/index'
import { createBinding } from '../../src/adapters/binding'
import { BubbleEffect } from '../../src/index'
import { add, usePage } from './page'

usePage()

function bind(options) {
  const errors = []
  const binding = createBinding(BubbleEffect, { report: (error) => errors.push(error.message) })
  binding.apply(options)
  const update = binding.effect && vi.spyOn(binding.effect, 'update')
  return { binding, errors, updates: () => update.mock.calls.flat() }
}

it('sends only what has changed by value, and undefined for what has gone', () => {
  const colors = ['red']
  const { binding, updates } = bind({ colors, size: [1, 2], life: fadeOut(1), drag: 1 })
  binding.apply({ colors, size: [1, 2], life: fadeOut(1), drag: 1 })
  colors.push('blue')
  binding.apply({ colors, size: [1, 2], life: fadeOut(1) })
  binding.apply({ colors, size: [1, 2], life: fadeOut(1) })
  expect(updates()).toStrictEqual([{ colors: ['red', 'blue'], drag: undefined }])
})

it('sends the good part of a refused change again', () => {
  const { binding, errors, updates } = bind({ size: 1, drag: 1 })
  binding.apply({ size: -1, drag: 2 })
  binding.apply({ size: 1, drag: 2 })
  expect([updates().at(-1), errors]).toEqual([{ drag: 2 }, [expect.stringContaining('size')]])
})

it('ends its effect for a null element, and makes a new one after that', () => {
  const { binding } = bind({})
  const first = binding.effect
  binding.apply({ element: null })
  expect([first.state, binding.effect]).toEqual(['destroyed', null])
  binding.apply({})
  expect(binding.effect.state).toBe('running')
})

it('follows a selector from element to element, until it is released', async () => {
  const first = add('p', { id: 'hero' })
  const { binding, errors, updates } = bind({ element: '#hero' })
  await first.remove()
  binding.apply({ element: '#hero' })
  const second = await add('p', { id: 'hero', class: 'second' })
  expect([updates(), errors]).toEqual([[{ element: second }], []])
  binding.release()
  await second.replaceWith(first)
  expect(BubbleEffect.instances).toEqual([])
})

it('names a selector without a match, and starts when one comes', async () => {
  const { binding, errors } = bind({ element: '.late' })
  expect([binding.effect, errors]).toEqual([null, [expect.stringMatching(/element must be .*\.late/)]])
  await add('p', { class: 'late' })
  expect(binding.effect.state).toBe('running')
})

it('takes a new selector in place of the old one', () => {
  const [, second] = ['first', 'second'].map((id) => add('p', { id }))
  const { binding, updates } = bind({ element: '#first' })
  binding.apply({ element: '#second' })
  expect(updates().map(({ element }) => element)).toEqual([second])
})

it('leaves an effect alone that its owner has destroyed', () => {
  const { binding, errors, updates } = bind({ size: 1 })
  binding.effect.destroy()
  binding.apply({ size: 2, element: '.missing' })
  expect([updates(), errors, BubbleEffect.instances]).toEqual([[], [], []])
})

it('passes an action on as it is', () => {
  const life = fadeOut(1)
  const { binding, updates } = bind({})
  binding.apply({ life })
  expect(updates()[0].life).toBe(life)
})

it('ends its effect while the element is on the page as something else', async () => {
  const element = add('p', { class: 'hero', 'data-season': 'winter' })
  const { binding, errors } = bind({ element: '.hero[data-season=winter]' })
  const counts = []
  for (const change of [
    ['class', 'article'],
    ['class', 'hero'],
    ['data-season', 'summer'],
  ]) {
    await element.setAttribute(...change)
    counts.push(BubbleEffect.instances.length)
  }
  binding.release()
  expect([counts, errors]).toEqual([[0, 1, 0], []])
})
