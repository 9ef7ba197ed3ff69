// @vitest-environment jsdom
import { afterEach, expect, it, vi } from 'vitest'
import { createApp, createSSRApp, h, KeepAlive, nextTick, reactive, ref, withDirectives } from 'vue'
import { renderToString } from 'vue/server-renderer'
import {
  BubbleButtons,
  Bubbles,
  useBubbleEffect,
  useBubblesEnabled,
  vBubbles,
} from '../../src/adapters/components/vue'
import { BubbleEffect } from '../../src/index'
import { confetti, flag } from '../../src/presets/index'
import { add, advance, move, silence, usePage, watchThrows } from './page'

usePage()
afterEach(() => void (BubbleEffect.presets = undefined))

const WAYS = {
  component: (options) => ({ render: () => h(Bubbles, { ...options }, () => 'Hi') }),
  directive: (options) => ({ render: () => withDirectives(h('div', 'Hi'), [[vBubbles, options]]) }),
  composable: (options) => ({
    setup() {
      const element = ref(null)
      useBubbleEffect(() => ({ ...options, element }))
      return () => h('div', { ref: element }, 'Hi')
    },
  }),
}

it.each(Object.keys(WAYS))(
  'as a %s: hydrates, wraps, updates, logs a wrong value once, and cleans up',
  async (way) => {
    const [warn, report] = [silence('warn'), silence('error')]
    const options = reactive({ size: [3, 3] })
    const container = add('div')
    container.append(
      document.createRange().createContextualFragment(await renderToString(createSSRApp(WAYS[way](options)))),
    )
    expect(BubbleEffect.instances).toEqual([])
    const app = createSSRApp(WAYS[way](options))
    app.mount(container)
    const [effect] = BubbleEffect.instances
    move(1, 1)
    move(2, 2, { target: container.firstChild })
    options.size.fill(5)
    await nextTick()
    effect.emit(0, 0)
    expect([...effect.particles].map(({ size }) => size)).toEqual([3, 5])
    for (const gravity of [1, 2]) {
      Object.assign(options, { lifespan: -1, gravity })
      await nextTick()
    }
    app.unmount()
    expect([effect.state, warn.mock.calls, report.mock.calls.length]).toEqual(['destroyed', [], 1])
  },
)

it('rests inside KeepAlive, and comes back as it was left', async () => {
  const shown = ref(true)
  const Page = { render: () => h(Bubbles) }
  createApp({ render: () => h(KeepAlive, () => (shown.value ? h(Page) : null)) }).mount(add('div'))
  const [effect] = BubbleEffect.instances
  const toggle = async () => {
    shown.value = !shown.value
    await nextTick()
    return effect.state
  }
  expect([await toggle(), await toggle()]).toEqual(['stopped', 'running'])
  effect.stop()
  expect([await toggle(), await toggle(), BubbleEffect.instances]).toEqual(['stopped', 'stopped', [effect]])
})

it('waits for an empty ref, and sees a nested change', async () => {
  const [element, shape] = [ref(), reactive({ text: 'A' })]
  createApp({ setup: () => (useBubbleEffect({ element, shape }), () => null) }).mount(add('div'))
  expect(BubbleEffect.instances).toEqual([])
  element.value = add('p')
  await nextTick()
  shape.text = 'B'
  await nextTick()
  BubbleEffect.instances[0].emit(0, 0)
  expect([...BubbleEffect.instances[0].particles][0].shape.text).toBe('B')
})

it('exposes the controller, takes a bare switch, and keeps a follower through re-renders', async () => {
  const [bubbles, turn] = [ref(), ref(0)]
  createApp({
    render: () => [turn.value, h(Bubbles, { ref: bubbles, autoplay: '', preset: flag({ text: 'Hi' }) })],
  }).mount(add('div'))
  advance(0.5)
  turn.value++
  await nextTick()
  advance(0.1)
  expect([...bubbles.value.effect.particles].map(({ age }) => age > 0.5)).toEqual([true, true])
})

it('disables a form control along with its effect, on a server too', async () => {
  const [disabled, container] = [ref(''), add('div')]
  const app = { render: () => h(Bubbles, { as: 'button', disabled: disabled.value }, () => 'Pay') }
  expect(await renderToString(createSSRApp(app))).toBe('<button disabled>Pay</button>')
  createApp(app).mount(container)
  const state = () => [container.firstChild.disabled, BubbleEffect.instances[0].pausedBy]
  expect(state()).toEqual([true, ['disabled']])
  disabled.value = false
  await nextTick()
  expect(state()).toEqual([false, []])
})

it('renders the element of `as`, and takes a bare `disabled`', async () => {
  const [warn, disabled, container] = [silence('warn'), ref(''), add('div')]
  createApp({ render: () => h(Bubbles, { as: 'section', disabled: disabled.value, 'max-fps': 30 }) }).mount(
    container,
  )
  expect(container.innerHTML).toBe('<section></section>')
  expect(BubbleEffect.instances[0].pausedBy).toEqual(['disabled'])
  disabled.value = false
  await nextTick()
  expect([BubbleEffect.instances[0].pausedBy, warn.mock.calls]).toEqual([[], []])
})

it('has a directive that is off for false and null, and logs other values', async () => {
  const [report, value] = [silence('error'), ref(false)]
  createApp({ render: () => withDirectives(h('p'), [[vBubbles, value.value]]) }).mount(add('div'))
  const counts = [BubbleEffect.instances.length]
  for (const next of [{ size: 3 }, null, undefined, false, true, false, 'snow']) {
    value.value = next
    await nextTick()
    counts.push(BubbleEffect.instances.length)
  }
  expect(counts).toEqual([0, 1, 0, 1, 0, 1, 0, 0])
  expect(report.mock.calls.map(String)).toEqual([expect.stringContaining('options must be an object')])
})

it('fetches a preset by name, and rests if its page has gone into KeepAlive by then', async () => {
  const [shown, bubbles] = [ref(true), ref()]
  const Page = { render: () => h(Bubbles, { ref: bubbles, preset: 'snow' }) }
  createApp({ render: () => h(KeepAlive, () => (shown.value ? h(Page) : null)) }).mount(add('div'))
  shown.value = false
  await vi.dynamicImportSettled()
  expect(bubbles.value.effect.state).toBe('stopped')
  shown.value = true
  await nextTick()
  expect(bubbles.value.effect.state).toBe('running')
})

it.each(Object.keys(WAYS))('as a %s, takes a list of presets, and their settings live', async (way) => {
  const [options, container] = [reactive({ preset: [flag, 'trail'], text: 'Hi', length: '3' }), add('div')]
  createApp(WAYS[way](options)).mount(container)
  await vi.dynamicImportSettled()
  move(2, 2, { target: container.firstChild })
  advance(0.1)
  expect([BubbleEffect.instances[0].count, container.innerHTML]).toEqual([2 + 3, '<div>Hi</div>'])
  options.length = 7
  await nextTick()
  advance(0.1)
  expect(BubbleEffect.instances[0].count).toBe(2 + 7)
})

it('follows a selector to the element that a child renders anew', async () => {
  const [key, container] = [ref(1), add('div')]
  const Hero = { render: () => h('p', { id: 'hero', key: key.value }) }
  createApp({ render: () => [h(Hero), h(Bubbles, { element: '#hero' })] }).mount(container)
  key.value++
  await new Promise(setTimeout)
  move(1, 1)
  move(2, 2, { target: container.querySelector('p') })
  expect(BubbleEffect.instances.map(({ count }) => count)).toEqual([1])
})

it.each(Object.keys(WAYS))('as a %s, logs a list that contains itself', (way) => {
  const [report, preset] = [silence('error'), reactive([])]
  preset.push(preset, preset)
  createApp(WAYS[way]({ preset })).mount(add('div'))
  expect(report.mock.calls.map(String)).toEqual([expect.stringMatching(/preset must be .*contains itself/)])
})

it('has a switch that hydrates while it is off, and buttons that work until they are unmounted', async () => {
  const [thrown, warn, error] = [watchThrows(), silence('warn'), silence('error')]
  const App = {
    setup() {
      const enabled = useBubblesEnabled()
      return () => [
        h(BubbleButtons),
        h('button', { onClick: () => (enabled.value = !enabled.value) }, `${enabled.value}`),
      ]
    },
  }
  BubbleEffect.enabled = false
  const [container, button] = [add('div'), add('button', { 'data-bubbles-burst': 'confetti' })]
  container.innerHTML = await renderToString(createSSRApp(App))
  const app = createSSRApp(App)
  app.mount(container)
  await expect.poll(() => [container.textContent, !!BubbleEffect.presets]).toEqual(['false', true])
  container.querySelector('button').click()
  await nextTick()
  expect([container.textContent, localStorage.getItem('bubble-effect:enabled')]).toEqual(['true', 'true'])
  button.click()
  expect([warn.mock.calls, error.mock.calls]).toEqual([[], []])
  app.unmount()
  button.click()
  expect(thrown().map(({ length }) => length)).toEqual([confetti().burst])
  localStorage.clear()
})
