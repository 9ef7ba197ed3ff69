// @vitest-environment jsdom
import { expect, it } from 'vitest'
import { SETTING_NAMES, withSettings } from '../../src/adapters/components/setting-props'
import { same } from '../../src/basics/same'
import { checkOptions } from '../../src/options/check'
import { optionNames } from '../../src/options/table'
import * as presets from '../../src/presets/index'
import { silence } from './page'

const { dot, flag, rainbow, snow, trail } = presets

it('names every setting of every preset, and no option', () => {
  const names = new Set(Object.values(presets).flatMap(({ settings }) => Object.keys(settings)))
  expect([...SETTING_NAMES].sort()).toEqual([...names].sort())
  expect(optionNames().filter((name) => names.has(name))).toEqual([])
})

it.each([
  [{ preset: 'snow, rainbow, trail', length: 9 }, [snow, rainbow({ length: 9 }), trail({ length: 9 })]],
  [{ preset: dot, lag: '200ms', text: undefined }, dot({ lag: 0.2 })],
  [
    { preset: [[{ preset: flag, size: 9 }], {}], text: 'Hi' },
    [{ preset: flag({ text: 'Hi' }), size: 9 }, {}],
  ],
])('hands the settings of %j to their presets', (props, preset) => {
  const warn = silence('warn')
  expect(same(checkOptions(withSettings(props, presets)), checkOptions({ preset }))).toBe(true)
  expect(warn.mock.calls).toEqual([])
})

it.each([
  [{ preset: snow, length: 9 }, 'length'],
  [{ preset: flag({ text: 'Hi' }), font: 'serif' }, 'font'],
  [{ count: 3 }, 'count'],
])('warns of a setting that no preset takes: %#', (props, name) => {
  const warn = silence('warn')
  expect(withSettings(props, presets)).not.toHaveProperty(name)
  expect(warn.mock.calls).toEqual([[expect.stringContaining(`no chosen preset takes ${name}`)]])
})

it('names what is wrong', () => {
  const loop = []
  loop.push(loop, loop)
  expect(() => withSettings({ preset: rainbow, length: 'long' })).toThrow(/length must be .*2 to 100/)
  expect(() => withSettings({ preset: flag, font: null })).toThrow(/font must be/)
  expect(() => withSettings({ preset: 'rainbo', length: 9 }, presets)).toThrow(/preset must be .*"rainbo"/)
  expect(() => withSettings({ preset: loop, length: 9 })).toThrow(/preset must be .*contains itself/)
})
