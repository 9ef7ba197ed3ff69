// @vitest-environment jsdom
import { Window } from 'happy-dom'
import * as react from 'react'
import { createRoot } from 'react-dom/client'
import * as jsxRuntime from 'react/jsx-runtime'
import ts from 'typescript'
import { expect, it, vi } from 'vitest'
import * as vue from 'vue'
import { compileScript, parse } from 'vue/compiler-sfc'
import { assemble, dissolve } from '../../src/dust/index'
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
  await dissolve(element, { direction: ' Left ' })
  await assemble(element)
  expect([element.outerHTML, pendingFrames()]).toEqual([markup, 0])
})

/** The component of an example, and a `dissolve` for it that waits to be finished. */
function load(source) {
  const crossing = {}
  const held = (element) =>
    new Promise((resolve) => Object.assign(crossing, { element, finish: () => resolve(dissolve(element)) }))
  const modules = { 'bubble-effect/dust': { dissolve: held }, 'react/jsx-runtime': jsxRuntime, react, vue }
  const compilerOptions = { module: 'commonjs', target: 'es2022', jsx: 'react-jsx' }
  const exports = {}
  new Function('require', 'exports', ts.transpileModule(source, { compilerOptions }).outputText)(
    (name) => modules[name],
    exports,
  )
  return [Object.values(exports)[0], crossing]
}

it('has a React list that drops an item once it has dissolved', async () => {
  const [List, crossing] = load(exampleUnder('docs/dust.md', 'React', 'tsx'))
  const container = add('div')
  react.act(() => createRoot(container).render(react.createElement(List)))
  await react.act(async () => container.firstChild.click())
  expect([crossing.element.textContent, container.textContent]).toEqual(['Milk', 'MilkEggs'])
  await react.act(async () => crossing.finish())
  expect(container.textContent).toBe('Eggs')
})

it('has a Vue list that drops an item once it has dissolved', async () => {
  const { descriptor } = parse(exampleUnder('docs/dust.md', 'Vue', 'vue'))
  const [List, crossing] = load(compileScript(descriptor, { id: 'a', inlineTemplate: true }).content)
  const [container, items] = [add('div'), vue.reactive(['Milk', 'Eggs'])]
  vue.createApp(List, { items }).mount(container)
  items.shift()
  await vue.nextTick()
  expect([crossing.element.textContent, container.textContent]).toEqual(['Milk', 'MilkEggs'])
  crossing.finish()
  await expect.poll(() => container.textContent).toBe('Eggs')
})
