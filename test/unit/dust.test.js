// @vitest-environment jsdom
import { Window } from 'happy-dom'
import * as react from 'react'
import { createRoot } from 'react-dom/client'
import { renderToString } from 'react-dom/server'
import * as jsxRuntime from 'react/jsx-runtime'
import ts from 'typescript'
import { expect, it, vi } from 'vitest'
import * as vue from 'vue'
import { compileScript, parse } from 'vue/compiler-sfc'
import * as vueServer from 'vue/server-renderer'
import * as ourReact from '../../src/adapters/components/react'
import * as ourVue from '../../src/adapters/components/vue'
import { assemble, autoDust, dissolve, morph } from '../../src/dust/index'
import { exampleUnder } from '../browser/examples.js'
import { add, pendingFrames, usePage } from './page'

globalThis.IS_REACT_ACT_ENVIRONMENT = true
usePage()

it.each([
  [null, undefined, /target must be an element.*got null/],
  ['#nothing', undefined, /target .*"#nothing"/],
  ['p[', undefined, /target .*"p\["/],
  ['p', 0.5, /options must be an object; got 0.5/],
  ['p', { duration: 700 }, /duration .* 0 to 10 seconds; got 700/],
  ['p', { direction: 'north' }, /direction .*right, left, up, down; got "north"/],
  ['p', { signal: new AbortController() }, /signal must be an AbortSignal/],
  ['p', { speed: 2 }, /speed/],
])('names what is wrong with %s and %o, and touches nothing', (target, options, message) => {
  const element = Object.assign(add('p'), { animate: vi.fn() })
  for (const call of [dissolve, assemble]) expect(() => call(target, options)).toThrow(message)
  expect(element.animate).not.toHaveBeenCalled()
})

it.each([
  ['jsdom', () => add('p')],
  ['happy-dom', () => new Window().document.body],
])('resolves with no frame in %s', async (_, create) => {
  const element = create()
  const markup = element.outerHTML
  const change = vi.fn()
  autoDust(element)()
  const values = [
    await dissolve(element, { direction: ' Left ' }),
    await assemble(element),
    await morph(element, change),
  ]
  expect([values, change.mock.calls.length, element.outerHTML, pendingFrames()]).toEqual([
    [true, true, true],
    1,
    markup,
    0,
  ])
})

it.each([
  [() => morph('#nothing', () => {}), /target .*"#nothing"/],
  [() => morph('p', 'lighter'), /change must be a function; got "lighter"/],
  [() => morph('p', () => {}, { duration: 900 }), /duration .* 0 to 10 seconds; got 900/],
  [() => morph('p', () => {}, { direction: 'up' }), /direction/],
  [() => autoDust(null), /container must be an element.*got null/],
  [() => autoDust('p', { easing: 'linear' }), /easing/],
  [() => autoDust('p', true), /options must be an object/],
])('names what is wrong in %s', (call, message) => {
  add('p')
  expect(call).toThrow(message)
})

it('still makes the change of a morph whose signal is spent, and passes on its error', async () => {
  const element = add('p')
  const value = morph(element, () => (element.textContent = 'New'), { signal: AbortSignal.abort() })
  expect([element.textContent, await value]).toEqual(['New', false])
  await expect(morph(element, () => JSON.parse(''))).rejects.toThrow(SyntaxError)
})

/** The component that an example exports. */
function load(source) {
  const modules = {
    'bubble-effect/react': ourReact,
    'bubble-effect/vue': ourVue,
    'react/jsx-runtime': jsxRuntime,
    react,
    vue,
  }
  const compilerOptions = { module: 'commonjs', target: 'es2022', jsx: 'react-jsx' }
  const exports = {}
  new Function('require', 'exports', ts.transpileModule(source, { compilerOptions }).outputText)(
    (name) => modules[name],
    exports,
  )
  return Object.values(exports)[0]
}

it("has a React list that renders on a server, and works in an app's tests", async () => {
  const list = react.createElement(load(exampleUnder('docs/dust.md', 'React', 'tsx')))
  expect(renderToString(list)).toContain('<ul><li>Milk')
  const container = add('div')
  react.act(() => createRoot(container).render(react.createElement(react.StrictMode, null, list)))
  await react.act(async () => container.querySelector('button').click())
  expect([container.textContent, pendingFrames()]).toEqual(['Eggs Delete', 0])
})

it("has a Vue list that renders on a server, and works in an app's tests", async () => {
  const { descriptor } = parse(exampleUnder('docs/dust.md', 'Vue', 'vue'))
  const List = load(compileScript(descriptor, { id: 'a', inlineTemplate: true }).content)
  const [container, items] = [add('div'), vue.reactive(['Milk', 'Eggs'])]
  expect(await vueServer.renderToString(vue.createSSRApp(List, { items }))).toContain('<li>Milk</li>')
  vue.createApp(List, { items }).mount(container)
  items.shift()
  await vue.nextTick()
  expect([container.textContent, pendingFrames()]).toEqual(['Eggs', 0])
})
