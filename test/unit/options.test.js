// @vitest-environment jsdom
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { call, delay, ease, moveBy, quadIn, repeatForever, sequence } from '../../src/actions/index'
import { attributeNames } from '../../src/adapters/attributes/attribute-names'
import { readAttributes } from '../../src/adapters/attributes/attributes'
import { BubbleEffect } from '../../src/index'
import { checkOption, checkOptions } from '../../src/options/check'
import { resolveSettings } from '../../src/options/resolve'
import { same } from '../../src/basics/same'
import * as presets from '../../src/presets/index'
import { add, silence, usePage } from './page'

usePage()
const settingsOf = (options) => resolveSettings(checkOptions(options, presets)).layers[0]

describe('a wrong value', () => {
  it.each([
    ['lifespan', 1500, RangeError, /lifespan must be .* 30 seconds; got 1500/],
    ['lifespan', NaN, RangeError, /got NaN/],
    ['lifespan', [2, 1], RangeError, /got \[2, 1\]/],
    ['lifespan', [1, 2, 3], RangeError, /\[min, max\]/],
    ['lifespan', '1,5', TypeError, /ambiguous/],
    ['angle', '-10 -5', TypeError, /ambiguous/],
    ['lifespan', '2px', TypeError, /seconds/],
    ['size', -1, RangeError, /512 px; got -1/],
    ['size', 513, RangeError, /512/],
    ['size', null, TypeError, /got null/],
    ['maxParticles', 100001, RangeError, /100000/],
    ['burst', 1.5, RangeError, /whole/],
    ['spacing', 0, RangeError, /from 0.1/],
    ['colors', [], TypeError, /CSS colours.*; got \[\]/],
    ['colors', ['red', 'blurple'], TypeError, /blurple/],
    ['colors', 'red '.repeat(9999), TypeError, /over 5000 characters/],
    ['strokeColor', 5, TypeError, /auto or none/],
    ['colorMode', 'shuffle', TypeError, /random, cycle, life/],
    ['trail', 'maybe', TypeError, /true, false/],
    ['ignore', 'a[', TypeError, /selector/],
    ['element', null, TypeError, /got null/],
    ['element', '#missing', TypeError, /#missing/],
    ['shape', { text: ' ' }, TypeError, /text/],
    ['shape', { text: 'x'.repeat(257) }, TypeError, /256/],
    ['shape', { src: 'a.png' }, TypeError, /got \{ src \}/],
    ['life', repeatForever(delay(1)), TypeError, /finite action/],
    [
      'life',
      sequence(
        delay(1),
        call(() => {}),
      ),
      TypeError,
      /call/,
    ],
    ['preset', 'snow', TypeError, /bubble-effect\.full\.min\.js/],
    ['preset', () => ({ size: -1 }), TypeError, /size must be/],
  ])('%s: case %#', (name, value, Type, message) => {
    const create = () => new BubbleEffect({ [name]: value })
    expect(create).toThrow(Type)
    expect(create).toThrow(message)
    expect(create).toThrow(name)
    expect(BubbleEffect.instances).toEqual([])
  })

  it.each([
    [() => ({ count: 9 }), /unknown option count.*option burst/],
    [() => ({ preset: () => ({}), density: 9 }), /unknown option density.*own settings go in its call/],
    [() => document.body, /write \{ element \}/],
  ])('in the wrong place is warned of with the right one: %s', (options, message) => {
    const warn = silence('warn')
    checkOptions(options())
    expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringMatching(message))
  })

  it('is only a warning, once, for an unknown option', () => {
    const warn = silence('warn')
    new BubbleEffect({ colour: 'red' }).update({ colour: 'blue' })
    expect(warn.mock.calls).toEqual([[expect.stringContaining('colour')]])
  })
})

it('lays the options over the preset, and that over the defaults', () => {
  expect(settingsOf({ size: 3, speed: undefined, preset: () => ({ size: 1, speed: 2 }) })).toMatchObject({
    size: [3, 3],
    speed: [2, 2],
    lifespan: [1, 2],
  })
  const strokes = [{}, { colors: 'red' }, { preset: 'soap' }, { colors: 'red', preset: 'hearts' }].map(
    (options) => settingsOf(options).strokeColor,
  )
  expect(strokes).toEqual(['#3a92c5', 'auto', 'auto', 'none'])
})

it('splits a text into whole graphemes, but not a list', () => {
  const texts = (text) => settingsOf({ shape: { text } }).shape.map((shape) => shape.text)
  expect(texts('👨‍👩‍👧🇯🇵é')).toEqual(['👨‍👩‍👧', '🇯🇵', 'é'])
  expect(texts(['yes', 'no'])).toEqual(['yes', 'no'])
})

describe('text as people type it', () => {
  it.each([
    [
      'lifespan',
      [1, 2],
      [
        '1-2',
        ' 1 – 2 ',
        '1—2s',
        '1 to 2 Seconds',
        '1to2',
        '1 -2',
        '1..2',
        '1 2',
        '1, 2',
        '1;2',
        '[1,2]',
        '1s-2000MS',
        '1000-2000ms',
        '１－２',
        '1~2',
        '1\u00a0-\u00a02',
      ],
    ],
    ['lifespan', [1.5, 1.5], ['1.5', '1.5s', '1.5 sec', '1500ms', '+1.50', '15e-1']],
    ['angle', [-10, -5], ['-10--5', '−10 to −5', '-10°, -5°', '-10deg – -5deg']],
    ['angle', [-5, 5], ['-5-5', '-5 - 5', '-5…5']],
    ['size', [12, 12], ['12px', '12 PX']],
    ['gravity', 0.5, ['.5', '0.5 px/s²']],
    [
      'colors',
      ['red', 'rgb(1, 2, 3)'],
      [
        'red, rgb(1, 2, 3)',
        'red rgb(1, 2, 3)',
        'red;rgb (1, 2, 3);',
        '["red", "rgb(1, 2, 3)"]',
        "['red','rgb(1, 2, 3)']",
        'red,\n\trgb(1, 2, 3)',
      ],
    ],
    ['trail', false, ['false', ' No', 'OFF', '0']],
    ['autoplay', 'idle', ['Idle ']],
    ['strokeColor', 'none', [' NONE']],
  ])('%s gives %j', (name, expected, spellings) => {
    for (const text of spellings) expect(checkOption(name, text), text).toEqual(expected)
  })

  it('names a preset in any case, with or without dashes', () => {
    for (const text of ['fairy-dust', 'FAIRY DUST', 'fairy_dust'])
      expect(same(settingsOf({ preset: text }), settingsOf({ preset: presets.fairyDust }))).toBe(true)
  })

  it('reads any range in any spelling', () => {
    const space = fc.constantFrom('', ' ', '  ')
    const angle = fc.integer({ min: -7200, max: 7200 }).map((tenths) => tenths / 10)
    fc.assert(
      fc.property(
        angle,
        angle,
        space,
        space,
        fc.constantFrom('-', '–', '—', 'to', ';', ', '),
        fc.constantFrom('', 'deg', ' DEG', '°'),
        (a, b, before, after, dash, unit) => {
          const [min, max] = [Math.min(a, b), Math.max(a, b)]
          // A dash that leans on the second number is its sign.
          fc.pre(!(before && !after && /[-–—]/.test(dash)) && !(unit && !before && dash === 'to'))
          expect(checkOption('angle', `${min}${unit}${before}${dash}${after}${max}${unit}`)).toEqual([
            min,
            max,
          ])
        },
      ),
    )
  })
})

describe('attributes', () => {
  function read(attributes) {
    const errors = []
    const options = readAttributes(add('i', attributes), 'data-', presets, (error) =>
      errors.push(error.message),
    )
    return { options, errors }
  }

  it("skip what is empty, wrong or someone else's", () => {
    const { options, errors } = read({
      'data-size': ' ',
      'data-lifespan': '1,5',
      'data-cfasync': 'false',
      'data-colour-mode': 'cycle',
      'data-maxParticles': '9',
    })
    expect(options).toEqual({ colorMode: 'cycle', maxParticles: '9' })
    expect(errors).toEqual([expect.stringMatching(/data-lifespan .*1\.5/)])
  })

  it.each([
    [{ 'data-text': '🎉, 🎈', 'data-font': 'serif' }, [{ text: '🎉, 🎈', font: 'serif' }]],
    [{ 'data-text': '1️⃣,2️⃣' }, [{ text: '1️⃣,2️⃣' }]],
    [{ 'data-text': "['yes','no']" }, [{ text: ['yes', 'no'] }]],
    [{ 'data-image': 'a.png?v=1, b.png' }, [{ image: 'a.png?v=1' }, { image: 'b.png' }]],
    [{ 'data-text': 'Hi, you' }, [{ text: 'Hi, you' }]],
    [{ 'data-text': '["yes", "no"]' }, [{ text: ['yes', 'no'] }]],
    [{ 'data-image': 'my cat.png, b.SVG;' }, [{ image: 'my cat.png' }, { image: 'b.SVG' }]],
    [
      { 'data-image': 'data:image/png;base64,AA', 'data-path': 'M0 0L1 1' },
      [{ image: 'data:image/png;base64,AA' }, { path: 'M0 0L1 1' }],
    ],
  ])('give shapes: %j', (attributes, shape) => expect(read(attributes).options).toEqual({ shape }))

  it('either give options that work, or one message that names the attribute', () => {
    const pieces = fc.constantFrom(...'019.,;- ()[]"e', 'ms', 'px', 'red', 'to', 'true', '["', '🎈')
    const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: pieces }))
    fc.assert(
      fc.property(
        fc.constantFrom(...attributeNames().filter((name) => name !== 'element')),
        text,
        (name, value) => {
          const { options, errors } = read({ [`data-${name}`]: value })
          expect(() => settingsOf(options)).not.toThrow()
          expect(errors).toEqual(
            errors.length ? [expect.stringContaining(`data-${name.toLowerCase()} must be`)] : [],
          )
        },
      ),
      { numRuns: 2000 },
    )
  })
})

it('compares options by value, and closures by identity', () => {
  const options = (dx) => ({
    colors: ['red'],
    autoplay: repeatForever(ease(moveBy(1, dx, 0), quadIn).reverse()),
    preset: presets.trail({ length: 3 }),
  })
  expect(same(options(1), options(1))).toBe(true)
  expect(same(options(1), options(2))).toBe(false)
  expect(same(presets.dot(), presets.dot({ lag: 1 }))).toBe(false)
  expect(
    same(
      call(() => {}),
      call(() => {}),
    ),
  ).toBe(false)
})
