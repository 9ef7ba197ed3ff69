// @vitest-environment jsdom
import { expect, it } from 'vitest'
import { createApp, createSSRApp, h, KeepAlive, nextTick, reactive, ref, withDirectives } from 'vue'
import { renderToString } from 'vue/server-renderer'
import { Bubbles, useBubbleEffect, vBubbles } from '../../src/adapters/vue'
import { BubbleEffect } from '../../src/index'
import { flag } from '../../src/presets/index'
import { add, advance, move, silence, usePage } from './page'

usePage()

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
