// An app's tests, for Jest and for Vitest. Nothing here mocks or prepares the library.
/* global afterEach, beforeEach, describe, expect, it, jest */
import { BubbleEffect, burst } from 'bubble-effect'
import confetti, * as confettiModule from 'bubble-effect/canvas-confetti'
import { create } from 'bubble-effect/canvas-confetti'
import { fairyDustCursor } from 'bubble-effect/cursor-effects'
import { assemble, dissolve } from 'bubble-effect/dust'
import 'bubble-effect/element'
import * as mini from 'bubble-effect/mini'
import * as presets from 'bubble-effect/presets'
import { Bubbles } from 'bubble-effect/react'
import { Bubbles as VueBubbles } from 'bubble-effect/vue'
import { act, createElement, createRef } from 'react'
import { createRoot } from 'react-dom/client'
import { createApp, h } from 'vue'

const runner = globalThis.vi ?? jest
const PRESETS = Object.keys(presets).filter((name) => name !== 'default')
const WEATHER = ['snowfall', 'petals', 'fireflies']
const byId = (id) => document.getElementById(id)

globalThis.IS_REACT_ACT_ENVIRONMENT = true

let logs
let markup

beforeEach(() => {
  logs = []
  for (const method of ['error', 'warn', 'info', 'log'])
    runner.spyOn(console, method).mockImplementation((...args) => logs.push(args.join(' ')))
  // jsdom tells of this call on a console that the spies do not always reach.
  runner
    .spyOn(HTMLCanvasElement.prototype, 'getContext')
    .mockImplementation(() => (logs.push('getContext'), null))
  document.body.innerHTML = '<main id="app"></main><button id="buy">Buy</button>'
  markup = document.documentElement.outerHTML
})

afterEach(() => {
  BubbleEffect.destroyAll()
  runner.useRealTimers()
  runner.restoreAllMocks()
  expect(logs).toEqual([])
})

const expectUnchanged = () => expect(document.documentElement.outerHTML).toBe(markup)

/** With the clock stopped, whatever waits for a frame or a timer runs into the test's time limit. */
async function expectAtOnce(start) {
  runner.useFakeTimers()
  await start()
  expect(runner.getTimerCount()).toBe(0)
  expectUnchanged()
}

function move(clientX, clientY) {
  document.body.dispatchEvent(new MouseEvent('pointermove', { bubbles: true, clientX, clientY }))
}

async function until(isReady) {
  while (!isReady()) await act(() => new Promise((resolve) => setTimeout(resolve, 5)))
}

describe('an effect', () => {
  it.each(PRESETS)('runs unseen as %s, and lets the timers run out', (name) => {
    runner.useFakeTimers()
    const effects = [undefined, '#app'].map((element) => new BubbleEffect({ element, preset: presets[name] }))
    move(10, 10)
    move(200, 100)
    runner.advanceTimersByTime(100)
    expectUnchanged()
    for (const effect of effects) expect(effect.state).toBe('running')
    for (const effect of effects) effect.destroy()
    runner.runAllTimers()
  })

  it.each([
    { colors: 'var(--brand)' },
    { colors: ['var(--brand, gold)', 'currentColor', 'rgb(1 2 3 / 50%)', 'oklch(70% .3 328)'] },
    { strokeColor: 'color-mix(in srgb, red, blue)' },
    { media: '(min-width: 600px)' },
    { media: '(pointer: fine) and (400px < width)' },
    { ignore: 'form:has(input), :is(pre, code)' },
  ])('takes %j, as a browser does', (options) => {
    expect(() => new BubbleEffect(options).emit(5, 5)).not.toThrow()
  })

  it('counts what `emit` and a pointer feed it, until that has lived out', () => {
    runner.useFakeTimers()
    const effect = new BubbleEffect({ spacing: 10 })
    effect.emit(5, 5, 3)
    expect(effect.count).toBe(3)
    move(10, 10)
    move(110, 10)
    expect(effect.count).toBeGreaterThan(10)
    runner.runAllTimers()
    expect(effect.count).toBe(0)
  })

  it.each(WEATHER)('asks for no frames after its first as %s', (name) => {
    runner.useFakeTimers()
    new BubbleEffect({ preset: presets[name] })
    runner.runOnlyPendingTimers()
    expect(runner.getTimerCount()).toBe(0)
  })
})

describe('a burst', () => {
  it('resolves at once', () => expectAtOnce(() => burst('#buy', { preset: presets.confetti })))

  it('is not held up by one that was left under fake timers', async () => {
    runner.useFakeTimers()
    burst(byId('buy'), { preset: presets.fireworks })
    runner.useRealTimers()
    const late = new Promise((resolve) => setTimeout(resolve, 0, 'late'))
    expect(await Promise.race([burst(byId('buy')).then(() => 'at once'), late])).toBe('at once')
  })

  it('takes the event of a click', () =>
    expectAtOnce(() => {
      let finished
      byId('buy').addEventListener(
        'click',
        (event) => (finished = burst(event, { preset: presets.confetti })),
      )
      byId('buy').click()
      expect(typeof finished.then).toBe('function')
      return finished
    }))
})

describe('mini', () => {
  it.each(PRESETS)('plays %s unseen, with no timer', (name) =>
    expectAtOnce(() => {
      const stop = mini.play({ preset: presets[name], colors: 'var(--brand)' })
      move(10, 10)
      move(200, 100)
      expectUnchanged()
      expect(runner.getTimerCount()).toBe(0)
      stop()
    }),
  )

  it('resolves a burst at once', () => expectAtOnce(() => mini.burst('#buy', { preset: presets.confetti })))
})

describe('dust', () => {
  it('does its work at once', () =>
    expectAtOnce(async () => {
      await dissolve('#buy')
      await assemble(byId('buy'))
    }))
})

describe('canvas-confetti', () => {
  it.each([
    ['the default', () => confetti],
    ['a named import', () => create(document.createElement('canvas'), { resize: true })],
    ['the namespace', () => confettiModule.create()],
    ["the namespace's default", () => confettiModule.default],
    ['require', () => require('bubble-effect/canvas-confetti')], // eslint-disable-line @typescript-eslint/no-require-imports
  ])('resolves at once through %s', (_, load) =>
    expectAtOnce(async () => {
      const fire = load()
      await fire({ particleCount: 50, colors: ['var(--brand)', '#f00'] })
      fire.reset()
    }),
  )

  it('makes shapes', () =>
    expectAtOnce(() =>
      confetti({
        shapes: [confetti.shapeFromText({ text: '🍕' }), confetti.shapeFromPath({ path: 'M0 9L5 0L9 9z' })],
      }),
    ))
})

describe('an adapter', () => {
  it.each(['snow', 'snowfall'])('makes an effect of the name %s in React', async (preset) => {
    const [ref, root] = [createRef(), createRoot(byId('app'))]
    await act(async () => root.render(createElement(Bubbles, { preset, ref }, 'Hello')))
    await until(() => ref.current)
    expect(ref.current).toBeInstanceOf(BubbleEffect)
    expect(byId('app').innerHTML).toBe('<div>Hello</div>')
    await act(async () => root.unmount())
    expect(BubbleEffect.instances).toEqual([])
  })

  it('lets the timers run out with weather mounted in React', async () => {
    runner.useFakeTimers()
    const root = createRoot(byId('app'))
    act(() => root.render(createElement(Bubbles, { preset: presets.snowfall }, 'Hello')))
    expect(BubbleEffect.instances).toHaveLength(1)
    act(() => void runner.runAllTimers())
    act(() => root.unmount())
  })

  it('makes an effect of a name in Vue', async () => {
    const app = createApp(() => h(VueBubbles, { preset: 'snowfall' }, () => 'Hello'))
    app.mount('#app')
    await until(() => BubbleEffect.instances.length)
    expect(byId('app').innerHTML).toBe('<div>Hello</div>')
    app.unmount()
    expect(BubbleEffect.instances).toEqual([])
  })

  it('makes an effect of the element', async () => {
    byId('app').innerHTML =
      '<bubble-effect preset="snowfall" colors="var(--snow)"><p>Hello</p></bubble-effect>'
    await until(() => BubbleEffect.instances.length)
    expect(byId('app').firstChild.effect).toBe(BubbleEffect.instances[0])
  })

  it('runs a call of cursor-effects', () => {
    runner.useFakeTimers()
    const cursor = fairyDustCursor({ colors: ['#f00'] })
    move(10, 10)
    move(200, 100)
    runner.runAllTimers()
    expectUnchanged()
    cursor.destroy()
  })
})
