// @vitest-environment jsdom
import { describe, expect, it, vi } from 'vitest'
import { pop, repel, shower } from '../../src/behaviors/index'
import { BubbleEffect } from '../../src/index'
import { play } from '../../src/mini/index'
import { checkOptions } from '../../src/options/check'
import { resolveSettings } from '../../src/options/resolve'
import * as presets from '../../src/presets/index'
import { Layer } from '../../src/simulation/layer'
import { advance, usePage, useScreen } from './page'

usePage()
useScreen()

const behaviorsOf = (options) => resolveSettings(checkOptions(options)).layers.map(({ behavior }) => behavior)
const mine = () => () => false

describe('a behaviour beside a preset', () => {
  const [rain, avoid, marked] = [shower(), repel(), Object.assign(() => mine(), { recipe: ['marked', 1] })]
  const preset = { behavior: [rain, marked, avoid] }
  const [thin, rising, popping] = [shower({ density: 10 }), shower({ from: 'bottom' }), pop()]

  it.each([
    ['takes the place of one of its kind', thin, [thin, marked, avoid]],
    ['takes it with another of that kind', [thin, rising], [thin, rising, marked, avoid]],
    ['runs last if it is new', [mine, popping, thin], [thin, marked, avoid, mine, popping]],
    ['counts once by its recipe', Object.assign(() => mine(), { recipe: ['marked', 1] }), preset.behavior],
    ['removes all if it is an empty list', [], []],
    ['changes nothing if it is undefined', undefined, preset.behavior],
  ])('%s', (_, behavior, expected) => {
    expect(behaviorsOf({ preset, behavior })).toEqual([expected])
    expect(behaviorsOf({ preset: [{ preset, behavior }] })).toEqual([expected])
  })

  it('takes the place of all of its kind', () => {
    expect(behaviorsOf({ preset: { behavior: [rain, avoid, rising] }, behavior: thin })).toEqual([
      [thin, avoid],
    ])
  })

  it('joins each layer, and replaces the list of a preset that is spread', () => {
    expect(behaviorsOf({ preset: [{ behavior: rain }, {}], behavior: mine })).toEqual([[rain, mine], [mine]])
    expect(behaviorsOf({ ...preset, behavior: mine })).toEqual([[mine]])
  })
})

// React and Vue fetch presets by name from a copy of their own, whose functions are others.
it("doubles none of a preset's behaviours when they are listed again, also from another copy", async () => {
  vi.resetModules()
  const copy = await import('../../src/presets/index')
  const windy = (preset) => preset(preset.settings?.wind && { wind: 40 })
  const lengths = (options) => behaviorsOf(options).map((list) => list?.length)
  const doubled = Object.keys(presets).filter((name) => {
    const [preset, { behavior }] = [windy(presets[name]), windy(copy[name])]
    return `${lengths({ preset, behavior })}` !== `${lengths({ preset })}`
  })
  expect(doubled).toEqual([])
})

it.each([
  ['the main entry', (options) => void new BubbleEffect(options)],
  ['the light entry', play],
])('keeps petals falling beside repel() in %s', (_, start) => {
  const step = vi.spyOn(Layer.prototype, 'step')
  const behavior = repel({ radius: 300 })
  const stop = start({ preset: presets.petals, behavior })
  advance(0.5)
  const { pool, settings } = step.mock.contexts[0]
  expect(pool.count).toBeGreaterThan(10)
  expect(settings.behavior.filter(({ kind }) => kind === 'repel')).toEqual([behavior])
  stop?.()
})
