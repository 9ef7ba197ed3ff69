// @vitest-environment jsdom
// Runs the manual's examples as they are written.
import * as react from 'react'
import { createRoot } from 'react-dom/client'
import * as jsxRuntime from 'react/jsx-runtime'
import ts from 'typescript'
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import * as vue from 'vue'
import { compileScript, parse } from 'vue/compiler-sfc'
import * as reactEntry from '../../src/adapters/components/react'
import * as vueEntry from '../../src/adapters/components/vue'
import * as actions from '../../src/actions/index'
import * as mini from '../../src/mini/index'
import * as core from '../../src/index'
import * as presets from '../../src/presets/index'
import { exampleUnder } from '../browser/examples.js'
import { add, advance, move, pendingFrames, positions, silence, usePage } from './page'

const { BubbleEffect } = core
globalThis.IS_REACT_ACT_ENVIRONMENT = true
usePage()

let logs
beforeEach(() => void (logs = [silence('error'), silence('warn')]))
afterEach(() => expect(logs.flatMap(({ mock }) => mock.calls)).toEqual([]))

/** Runs the first example under a heading, and gives what it exports. `replaced` stands in for parts of the light entry. */
function run(page, heading, language, replaced = {}) {
  const modules = {
    'bubble-effect': core,
    'bubble-effect/actions': actions,
    'bubble-effect/mini': { ...mini, ...replaced },
    'bubble-effect/presets': presets,
    'bubble-effect/react': reactEntry,
    'bubble-effect/vue': vueEntry,
    'react/jsx-runtime': jsxRuntime,
    react,
    vue,
  }
  const written = exampleUnder(page === 'README' ? 'README.md' : `docs/${page}.md`, heading, language)
  const source =
    language === 'vue'
      ? compileScript(parse(written).descriptor, { id: 'a', inlineTemplate: true }).content
      : written
  const compilerOptions = { module: 'commonjs', target: 'es2022', jsx: 'react-jsx' }
  const { outputText } = ts.transpileModule(source, { compilerOptions })
  const exports = {}
  new Function('require', 'exports', outputText)((name) => modules[name], exports)
  return Object.values(exports)[0]
}

/** Mounts an example of a component. */
async function mount(heading, language, { page = 'frameworks', replaced } = {}) {
  const [Component, container] = [run(page, heading, language, replaced), add('div')]
  const app = language === 'vue' ? vue.createApp(Component) : createRoot(container)
  react.act(
    () => void (language === 'vue' ? app.mount(container) : app.render(react.createElement(Component))),
  )
  await react.act(() => vi.dynamicImportSettled())
  return { container, unmount: () => react.act(() => app.unmount()) }
}

/** The particles of each effect, after a move over this element. */
function countsAfterMove(target) {
  move(5, 5, { target })
  advance(0.1)
  return BubbleEffect.instances.map(({ count }) => count)
}

it('has an effect that is switched off', () => {
  run('options', 'Switches', 'ts')
  expect(BubbleEffect.instances[0].pausedBy).toContain('disabled')
})

it('has a life that swells for three quarters of the lifespan, and then fades', () => {
  run('actions', "A particle's life", 'ts')
  const [effect] = BubbleEffect.instances
  effect.emit(100, 100)
  advance(1.75)
  const [{ scale, opacity }] = effect.particles
  expect([scale, opacity]).toEqual([expect.closeTo(2, 1), expect.closeTo(0.5, 1)])
})

it('has a ring that follows the pointer, and then sleeps', () => {
  run('options', 'A cursor of your own', 'ts')
  move(200, 100)
  advance(2)
  expect(positions(BubbleEffect.instances[0])).toContainEqual([200, 100])
  expect(pendingFrames()).toBe(0)
})

it('has quiet zones that replace the default ones', () => {
  run('options', 'Quiet zones', 'ts')
  expect(['nav', 'input', 'pre'].flatMap((tag) => countsAfterMove(add(tag)))).toEqual([0, 0, 1])
})

it('has three layers', () => {
  run('options', 'Layers', 'ts')
  countsAfterMove()
  expect([...BubbleEffect.instances[0].particles].map(({ shape }) => shape.text)).toEqual([undefined, '✦'])
})

it.each([
  ['React', 'tsx'],
  ['Vue', 'vue'],
])(
  'has bubbles for %s in the README, which keep to their component and end with it',
  async (heading, language) => {
    const { container, unmount } = await mount(heading, language, { page: 'README' })
    expect([document.body, container.querySelector('h1')].flatMap(countsAfterMove)).toEqual([0, 1])
    expect([...BubbleEffect.instances[0].particles][0].lifespan).toBe(2)
    unmount()
    expect(BubbleEffect.instances).toEqual([])
  },
)

it('has a React ref that emits', async () => {
  const { container } = await mount('React 18 and 19', 'tsx')
  container.querySelector('.hero button').click()
  expect(BubbleEffect.instances[0].count).toBe(30)
})

it('has a callback ref that cleans up', async () => {
  const { unmount } = await mount('A callback ref', 'tsx')
  const clear = vi.spyOn(BubbleEffect.instances[0], 'clear')
  dispatchEvent(new Event('keydown'))
  expect(clear).toHaveBeenCalledOnce()
  unmount()
  clear.mockClear()
  dispatchEvent(new Event('keydown'))
  expect(clear).not.toHaveBeenCalled()
})

it('has three ways in for Vue', async () => {
  const { container } = await mount('Vue 3.3 and later', 'vue')
  for (const child of container.children) {
    move(0, 0)
    countsAfterMove(child)
  }
  expect(BubbleEffect.instances.map(({ count }) => count > 0)).toEqual([true, true, true])
})

it.each(['tsx', 'vue'])('has a %s handler that bursts', async (language) => {
  const burst = vi.fn(mini.burst)
  const { container } = await mount('A burst from a handler', language, { replaced: { burst } })
  container.querySelector('button').click()
  advance(10)
  expect(burst.mock.calls).toEqual([
    [expect.objectContaining({ type: 'click' }), { preset: presets.confetti }],
  ])
  await expect(burst.mock.results[0].value).resolves.toBeUndefined()
})

it.each(['tsx', 'vue'])('has a %s section with one effect, by name', async (language) => {
  const { container } = await mount('Presets by name', language)
  expect([container.innerHTML, BubbleEffect.instances.length]).toEqual([
    '<section><h1>Winter sale</h1></section>',
    1,
  ])
})

it('has props that are settings', async () => {
  await mount('Layers and preset settings', 'tsx')
  // Six stripes of 40 links, and two letters.
  expect(countsAfterMove()).toEqual([6 * 40 + 2])
})

it('has an element that wraps its children', async () => {
  await import('../../src/adapters/element/element')
  add('div').innerHTML = exampleUnder('docs/frameworks.md', 'Svelte, Angular, Astro and site builders')
  expect([document.body, document.querySelector('h1')].flatMap(countsAfterMove)).toEqual([0, 1])
})
