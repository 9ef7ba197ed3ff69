// @vitest-environment jsdom
import { act, createElement as h, createRef, StrictMode, useEffect, useRef } from 'react'
import { createRoot, hydrateRoot } from 'react-dom/client'
import { renderToString } from 'react-dom/server'
import { expect, it } from 'vitest'
import { fadeOut } from '../../src/actions/index'
import { Bubbles, useBubbleEffect } from '../../src/adapters/react'
import { BubbleEffect } from '../../src/index'
import { flag } from '../../src/presets/index'
import { add, advance, move, silence, usePage } from './page'

usePage()
globalThis.IS_REACT_ACT_ENVIRONMENT = true

function mount() {
  const container = add('div')
  const root = createRoot(container)
  return { container, render: (element) => act(() => root.render(h(StrictMode, null, element))) }
}

it('has one effect under StrictMode, updates it, and destroys it', () => {
  const { container, render } = mount()
  const ref = createRef()
  render(h(Bubbles, { ref, size: 3, className: 'hero' }, 'Hi'))
  const effect = ref.current
  expect(BubbleEffect.instances).toEqual([effect])
  expect(container.innerHTML).toBe('<div class="hero">Hi</div>')
  move(1, 1)
  move(2, 2, { target: container.firstChild })
  render(h(Bubbles, { ref }, 'Hi'))
  effect.emit(0, 0)
  expect([...effect.particles].map(({ size }) => size)).toEqual([3, 8])
  render(null)
  expect(effect.state).toBe('destroyed')
})

it('keeps a follower through re-renders with inline values', () => {
  const { container, render } = mount()
  const inline = () => h(Bubbles, { colors: ['red'], life: fadeOut(1), preset: flag({ text: 'Hi' }) })
  render(inline())
  move(5, 5)
  advance(0.5)
  render(inline())
  advance(0.1)
  expect([...BubbleEffect.instances[0].particles].map(({ age }) => age > 0.5)).toEqual([true, true])
  expect(container.innerHTML).toBe('')
})

it('waits for the element of a ref', () => {
  function Hero({ open }) {
    const element = useRef(null)
    const effect = useBubbleEffect({ element })
    return open && h('p', { ref: element }, effect?.state)
  }
  const { container, render } = mount()
  render(h(Hero))
  expect(BubbleEffect.instances).toEqual([])
  render(h(Hero, { open: true }))
  expect(container.textContent).toBe('running')
})

it("has set its ref by the parent's mount effect", () => {
  function Parent() {
    const ref = useRef(null)
    useEffect(() => ref.current.emit(0, 0, 3), [])
    return h(Bubbles, { ref })
  }
  mount().render(h(Parent))
  expect(BubbleEffect.instances.map(({ count }) => count)).toEqual([3])
})

it('logs a wrong prop once, lives, and recovers', () => {
  const report = silence('error')
  const { container, render } = mount()
  for (const text of ['a', 'b']) render(h(Bubbles, { lifespan: -1 }, text))
  expect([container.textContent, report.mock.calls.length]).toEqual(['b', 1])
  render(h(Bubbles, { lifespan: 1 }, 'c'))
  expect(BubbleEffect.instances).toHaveLength(1)
})

it('hydrates without a warning', () => {
  const report = silence('error')
  const app = h(Bubbles, { colors: 'red' }, h('p', null, 'Hi'))
  const container = add('div')
  container.append(document.createRange().createContextualFragment(renderToString(app)))
  act(() => void hydrateRoot(container, app))
  expect([BubbleEffect.instances.length, report.mock.calls]).toEqual([1, []])
})
