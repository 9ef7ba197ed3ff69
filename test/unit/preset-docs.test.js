// @vitest-environment jsdom
import { readFileSync } from 'node:fs'
import ts from 'typescript'
import { expect, it } from 'vitest'
import * as behaviors from '../../src/behaviors/index'
import { same } from '../../src/basics/same'
import { BubbleEffect } from '../../src/index'
import * as presets from '../../src/presets/index'
import { layerSettings } from './layers'
import { advance, usePage, useScreen } from './page'

usePage()
useScreen()
const read = (page) => readFileSync(`docs/${page}.md`, 'utf8')
const rowsOf = (page) =>
  read(page)
    .split('\n')
    .map((line) =>
      line
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim().replace(/`|<br>.*/g, '')),
    )

it.each(Object.keys(presets))('gives the lifespan and the settings of %s', (name) => {
  const row = rowsOf('presets').find(([first]) => first === name)
  const preset = presets[name]
  if (row.length === 4 && name !== 'sand')
    expect(row[2]).toBe([...new Set(layerSettings(preset()).lifespan)].join('–'))
  expect(row.at(-1).replace(/ \(.*?\)/g, '')).toBe(Object.keys(preset.settings).join(', '))
  for (const [, setting, value] of row.at(-1).matchAll(/(\w+) \(([\d.]+)(?: s| px)?\)/g)) {
    const withValue = (value) => same(preset({ [setting]: value }).behavior, preset().behavior)
    expect([withValue(Number(value)), withValue(Number(value) + 1)], setting).toEqual([true, false])
  }
})

it('gives the default of every setting of a behaviour', () => {
  const documented = {}
  let name
  for (const [first, setting, value] of rowsOf('behaviors')
    .filter((row) => row.length === 5)
    .slice(2)) {
    name = first || name
    documented[name] = { ...documented[name], [setting]: JSON.parse(value.replaceAll("'", '"')) }
  }
  const defaults = Object.entries(behaviors).map(([name, behavior]) => [name, behavior().recipe[1]])
  expect(documented).toEqual(Object.fromEntries(defaults))
})

it.each([
  ['presets', 150],
  ['behaviors', 40],
])('the first example of %s makes weather of density %i', (page, density) => {
  const [, code] = read(page).match(/```ts\n(.*?)```/s)
  const { outputText } = ts.transpileModule(code, { compilerOptions: { module: 'commonjs' } })
  new Function('require', 'exports', outputText)(() => ({ BubbleEffect, ...presets, ...behaviors }), {})
  advance(1)
  expect(BubbleEffect.instances[0].count).toBe(Math.ceil((density * innerWidth * innerHeight) / 1e6))
})
