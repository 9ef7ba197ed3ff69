// @vitest-environment jsdom
// An option means the same in every entry: the light one gives the main one's particles, or throws.
import fc from 'fast-check'
import { beforeEach, describe, expect, it, vi } from 'vitest'
import { fadeOut } from '../../src/actions/index'
import { repel, shower } from '../../src/behaviors/index'
import { BubbleEffect, burst } from '../../src/index'
import * as mini from '../../src/mini/index'
import { layerRules, optionTable } from '../../src/options/table'
import * as presets from '../../src/presets/index'
import { Layer } from '../../src/simulation/layer'
import { add, click, frame, move, silence, usePage, useScreen } from './page'

usePage()
useScreen()

const { confetti, dot, hearts, petals, snowfall } = presets
/** It uses a part of the context that no preset here brings. */
const own =
  ({ boxes, emit }) =>
  () =>
    !!emit(boxes('p').length, 5)

const numbers = ({ min, max }) => [min, Math.min(max, 1), Math.min(max, 25)].filter((value) => value >= min)

/** For each kind of option: values that both entries take, and ones that are wrong or text. */
const VALUES = {
  number: (rule) => [numbers(rule), [rule.max * 2, 0.5, '1', '50%', '2s', [1], [1, 2], NaN]],
  range: (rule) => [
    [...numbers(rule), [1, 2]],
    [rule.max * 50, '1-2s', '12px', [2, 1], [1, 2, 3], ['1', '2']],
  ],
  choice: ({ choices }) => [choices, ['no', 'false', 'Cycle', 0, 1]],
  colors: () => [
    ['red', ' red ', ['#f0f', 'rgb(1, 2, 3)'], 'var(--a)'],
    ['red, blue', 'red blue', 'ff69b4', [255, 105, 180], 'var(--a), var(--b)', 'rgb(1,2,3) rgb(4,5,6)', []],
  ],
  outline: () => [
    ['none', 'auto', 'red'],
    ['None', 'f0f', 'red, blue'],
  ],
  shapes: () => [
    ['circle', { path: 'M0 0L9 0L0 9Z' }, ['circle', { path: 'M0 0H9V9Z' }]],
    [
      { text: 'AB' },
      { text: '🦊, 🐼' },
      { text: '+,-' },
      { text: ['yes', 'no'] },
      'Circle',
      'A',
      { text: ' ' },
    ],
  ],
  life: () => [[fadeOut(1)], [() => {}]],
  behaviors: () => [
    [repel(), [shower({ density: 20 })], []],
    [own, [repel(), own], 'repel'],
  ],
  parts: () => [
    [[mini.sprites], [mini.sprites, mini.ownBehaviors]],
    [mini.sprites, 'sprites'],
  ],
  selector: () => [
    ['', 'pre', 'body'],
    ['>>', 5],
  ],
  element: () => [['#hero'], ['#none']],
  media: () => [['print'], [5]],
  dates: () => [['2001-01-01'], ['01/06']],
  function: () => [[() => false], [true]],
  signal: () => [[AbortSignal.abort()], [true]],
}

const optionEntry = fc.oneof(
  ...Object.entries(optionTable).map(([name, rule]) => {
    const [right, odd] = VALUES[rule.kind](rule)
    const value = fc.oneof({ arbitrary: fc.constantFrom(...right), weight: 3 }, fc.constantFrom(...odd), {
      arbitrary: fc.constantFrom(...right, ...odd, null, undefined),
      weight: 1,
    })
    const weight = /colors|shape|behavior|parts/.test(name) ? 12 : name in layerRules ? 2 : 1
    return { arbitrary: fc.tuple(fc.constant(name), value), weight }
  }),
)
const plain = fc.array(optionEntry, { maxLength: 3 }).map(Object.fromEntries)
const preset = fc.constantFrom(
  undefined,
  confetti,
  dot,
  hearts,
  petals({ density: 20 }),
  snowfall({ density: 20 }),
)
const layer = fc.tuple(preset, plain).map(([preset, rest]) => ({ preset, ...rest }))
const options = fc
  .tuple(fc.oneof({ arbitrary: preset, weight: 3 }, fc.array(layer, { maxLength: 2 })), plain)
  .map(([preset, rest]) => ({ preset, ...rest, seed: rest.seed ?? 7 }))

/** What can be seen of a layer: each particle, and what it is painted with. */
function describeLayer({ pool, settings: { colors, strokeColor, glow, opacity }, parts }) {
  const particles = [...pool].map(({ x, y, size, scale, rotation, lifespan, shape }) => {
    const isPainted = shape === 'circle' || !!shape.path || !!parts.sprites
    return { x, y, size, scale, rotation, lifespan, shape: isPainted && shape }
  })
  const paints = [...colors, strokeColor].map((color) => color.trim())
  return { particles, paints, opacity, glow: parts.sprites ? glow : 0 }
}

/** Seconds. It adds up without rounding, so that runs at different times on the clock take the same steps. */
const STEP = 1 / 64

/** The layers that show after the same moves and click, or the error that `start` threw. */
function outcomeOf(start) {
  const step = vi.spyOn(Layer.prototype, 'step').mockClear()
  let stop
  try {
    stop = start()
  } catch (error) {
    return error
  }
  for (const x of [100, 130, 160]) {
    move(x, 200)
    frame(STEP)
  }
  click(160, 200)
  frame(STEP)
  frame(STEP)
  const layers = [...new Set(step.mock.contexts)].filter(({ pool }) => pool.count).map(describeLayer)
  stop?.()
  BubbleEffect.destroyAll()
  return layers
}

const POINT = { x: 200, y: 200 }

describe.each([
  ['play', (given) => void new BubbleEffect(given), mini.play],
  ['burst', (given) => void burst(POINT, given), (given) => void mini.burst(POINT, given)],
])("%s gives the main entry's particles, or throws", (_, main, light) => {
  let seen, error
  beforeEach(() => {
    silence('warn')
    error = silence('error')
    seen = { alike: 0, refused: 0 }
    add('div', { id: 'hero' })
  })

  function expectAlikeOrRefused(given) {
    const outcome = outcomeOf(() => light(given))
    if (outcome instanceof Error) {
      seen.refused++
      return void expect(outcome.message).toMatch(/^bubble-effect: /)
    }
    if (outcome.length) seen.alike++
    expect(outcome, `${Object.keys(given)}`).toEqual(outcomeOf(() => main(given)))
    expect(error.mock.calls).toEqual([])
  }

  it.each(Object.keys(optionTable))('for each value of %s', (name) => {
    const rule = optionTable[name]
    for (const value of VALUES[rule.kind](rule).flat()) expectAlikeOrRefused({ seed: 7, [name]: value })
  })

  it('for options and layers together', () => {
    fc.assert(fc.property(options, expectAlikeOrRefused), { numRuns: 100 })
    // Neither refusing all nor showing nothing passes.
    expect(Math.min(seen.alike, seen.refused)).toBeGreaterThan(20)
  })
})
