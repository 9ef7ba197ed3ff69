// @vitest-environment jsdom
import { act, createElement as h, createRef, StrictMode, Suspense, useEffect, useRef } from 'react'
import { createRoot, hydrateRoot } from 'react-dom/client'
import { renderToString } from 'react-dom/server'
import { afterEach, expect, it, vi } from 'vitest'
import { fadeOut } from '../../src/actions/index'
import {
  BubbleButtons,
  Bubbles,
  useBubbleEffect,
  useBubblesEnabled,
} from '../../src/adapters/components/react'
import { BubbleEffect } from '../../src/index'
import { confetti, fairyDust, flag } from '../../src/presets/index'
import { add, advance, move, silence, usePage, watchThrows } from './page'

usePage()
globalThis.IS_REACT_ACT_ENVIRONMENT = true

afterEach(() => void (BubbleEffect.presets = undefined))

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

it("takes a preset's settings as props, keeps them off the wrapper, and follows them", () => {
  const { container, render } = mount()
  const ages = (text) => {
    render(h(Bubbles, { preset: [flag], text }, 'Hi'))
    move(5, 5, { target: container.firstChild })
    advance(0.5)
    return [...BubbleEffect.instances[0].particles].map(({ age }) => Math.round(age * 2) / 2)
  }
  expect([ages('a'), ages('a'), ages('ab')]).toEqual([[0.5], [1], [0.5, 0.5]])
  expect(container.innerHTML).toBe('<div>Hi</div>')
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

it('renders the element of `as`, keeps options off it, and moves with it', () => {
  const { container, render } = mount()
  render(h(Bubbles, { as: 'section', id: 'a', maxFps: 30, disabled: false, media: '' }, 'Hi'))
  expect(container.innerHTML).toBe('<section id="a">Hi</section>')
  render(h(Bubbles, { as: 'hr' }))
  move(1, 1)
  move(2, 2, { target: container.querySelector('hr') })
  expect(BubbleEffect.instances.map(({ count }) => count)).toEqual([1])
})

it("calls a callback ref's clean-up, and else calls the ref with null", () => {
  const calls = []
  const cleaning = (effect) => (calls.push(effect.state), () => calls.push('clean-up'))
  const plain = (effect) => void calls.push(effect?.state ?? effect)
  const root = createRoot(add('div'))
  for (const ref of [cleaning, cleaning, plain]) act(() => root.render(h(Bubbles, { ref })))
  act(() => root.unmount())
  expect(calls).toEqual(['running', 'clean-up', 'running', null])
})

it('fetches a preset for its name, and not the catalogue', async () => {
  const { render } = mount()
  const ref = createRef()
  render(h(Bubbles, { ref, key: 'named', preset: [{ preset: 'Snow' }], size: 1 }))
  render(h(Bubbles, { ref, key: 'named', preset: [{ preset: 'Snow' }], size: 2 }))
  await act(() => vi.dynamicImportSettled())
  ref.current.emit(0, 0)
  expect([...ref.current.particles]).toMatchObject([{ size: 2, shape: { draw: expect.any(Function) } }])
  expect(BubbleEffect.presets).toBeUndefined()
})

it('fetches each further name, however it is written, and keeps the effect meanwhile', async () => {
  const { render } = mount()
  render(h(Bubbles, { preset: 'ghost' }))
  await act(() => vi.dynamicImportSettled())
  const [effect] = BubbleEffect.instances
  render(h(Bubbles, { preset: 'Fairy Dust + HEARTS' }))
  await act(() => vi.dynamicImportSettled())
  effect.emit(0, 0)
  expect([BubbleEffect.instances, [...effect.particles][0].shape]).toEqual([[effect], fairyDust().shape])
})

it('lists every name for one that is wrong', () => {
  const report = silence('error')
  mount().render(h(Bubbles, { preset: 'snwo' }))
  expect(report.mock.calls.map(String)).toEqual([expect.stringMatching(/ants, .*words.*"snwo"/)])
})

it.each([
  ['button', true],
  ['fieldset', true],
  ['input', true],
  ['section', false],
])('as a %s, is disabled with its effect: %s', (as, isControl) => {
  const { container, render } = mount()
  const state = () => [container.firstChild.hasAttribute('disabled'), BubbleEffect.instances[0].pausedBy]
  render(h(Bubbles, { as, disabled: true }))
  expect(state()).toEqual([isControl, ['disabled']])
  render(h(Bubbles, { as, disabled: false }))
  expect(state()).toEqual([false, []])
})

it('starts nothing when it unmounts before the presets have come', async () => {
  const { render } = mount()
  render(h(Bubbles, { preset: 'soap' }))
  expect(BubbleEffect.instances).toEqual([])
  render(null)
  await act(() => vi.dynamicImportSettled())
  expect(BubbleEffect.instances).toEqual([])
})

it('follows a selector to the element that a child renders anew', async () => {
  const { container, render } = mount()
  const hero = add('p', { id: 'hero' })
  render(h(Bubbles, { element: '#hero' }))
  hero.remove()
  await act(async () => void add('p', { id: 'hero' }, container))
  move(2, 2, { target: container.firstChild })
  expect(BubbleEffect.instances.map(({ count }) => count)).toEqual([1])
})

it.each(['preset', 'colors', 'shape'])('logs a %s that contains itself, by name', (name) => {
  const report = silence('error')
  const list = []
  list.push(list, list)
  const { container, render } = mount()
  for (const text of ['a', 'b']) render(h(Bubbles, { [name]: list }, text))
  expect(container.textContent).toBe('b')
  expect(report.mock.calls.map(String)).toEqual([expect.stringContaining(`${name} must be`)])
})

function hydrate(app) {
  const container = add('div')
  container.innerHTML = renderToString(app)
  return { container, start: () => act(async () => hydrateRoot(container, app)) }
}

it('has a switch that hydrates while it is off, stores the choice, and follows others', async () => {
  const error = silence('error')
  function Switch() {
    const [enabled, setEnabled] = useBubblesEnabled()
    return h('button', { 'aria-pressed': enabled, onClick: () => setEnabled(!enabled) })
  }
  BubbleEffect.enabled = false
  const { container, start } = hydrate(h(Switch))
  const root = await start()
  const state = () => [
    container.firstChild.ariaPressed,
    BubbleEffect.enabled,
    localStorage.getItem('bubble-effect:enabled'),
  ]
  expect(state()).toEqual(['false', false, null])
  act(() => container.firstChild.click())
  expect(state()).toEqual(['true', true, 'true'])
  act(() => void (BubbleEffect.enabled = false))
  expect([state(), error.mock.calls]).toEqual([['false', false, 'true'], []])
  act(() => root.unmount())
  localStorage.clear()
})

it('labels a toggle in streamed content only once that has hydrated', async () => {
  const error = silence('error')
  new BubbleEffect()
  const { container, start } = hydrate(
    h(Suspense, null, h('p', null, h('button', { 'data-bubbles-toggle': '' }))),
  )
  const root = await start(await Promise.resolve())
  await expect.poll(() => container.querySelector('button').ariaPressed).toBe('true')
  expect(error.mock.calls).toEqual([])
  act(() => root.unmount())
})

it('serves both kinds of button under <BubbleButtons />, and otherwise says why not', async () => {
  const [thrown, warn] = [watchThrows(), silence('warn')]
  const { render } = mount()
  const [button, toggle] = [
    add('button', { 'data-bubbles-burst': 'confetti' }),
    add('button', { 'data-bubbles-toggle': '' }),
  ]
  render([1, 2].map((key) => h(BubbleButtons, { key })))
  await expect.poll(() => BubbleEffect.presets).toBeDefined()
  button.click()
  toggle.click()
  expect([thrown().map(({ length }) => length), toggle.ariaPressed]).toEqual([[confetti().burst], 'false'])
  render(h(Bubbles))
  button.click()
  expect([thrown().length, warn.mock.calls]).toEqual([1, [[expect.stringContaining('<BubbleButtons />')]]])
  render(null)
  localStorage.clear()
})

it("keeps a burst's options off the wrapper, and warns of them", () => {
  const warn = silence('warn')
  const { container, render } = mount()
  render(h(Bubbles, { origin: 'edge', behind: false, opacity: 0.5 }, 'Hi'))
  expect([container.innerHTML, warn.mock.calls]).toEqual([
    '<div>Hi</div>',
    [[expect.stringMatching(/origin .*burst/)]],
  ])
  render(null)
})
