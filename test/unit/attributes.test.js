// @vitest-environment jsdom
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { attributeNames } from '../../src/adapters/attributes/attribute-names'
import { readAttributes, readFields } from '../../src/adapters/attributes/attributes'
import { addressFields, textOf } from '../../src/adapters/attributes/fields'
import { same } from '../../src/basics/same'
import { checkOptions } from '../../src/options/check'
import { parseQuotedList } from '../../src/options/quoted-list'
import { resolveSettings } from '../../src/options/resolve'
import { layerRules, optionNames, optionTable } from '../../src/options/table'
import * as presets from '../../src/presets/index'
import { silence } from './page'

const { ants, clock, dot, emoji, flag, ghost, rainbow, snow, trail } = presets

/** What an effect goes by: its layers, and the options of the whole. */
function settingsOf(options) {
  const settings = Object.entries(resolveSettings(checkOptions(options, presets)))
  return Object.fromEntries(settings.filter(([name]) => name !== 'preset' && !(name in layerRules)))
}

/** Reads attributes as the HTML parser leaves them. */
function read(markup) {
  const [errors, warn] = [[], silence('warn').mockClear()]
  const tag = new DOMParser().parseFromString(`<i ${markup}></i>`, 'text/html').querySelector('i')
  const options = readAttributes(tag, 'data-', presets, (error) => errors.push(error.message))
  return { options, messages: [...errors, ...warn.mock.calls.flat()] }
}

function expectOptions(markup, expected, ...patterns) {
  const { options, messages } = read(markup)
  expect(messages).toEqual(patterns.map((pattern) => expect.stringMatching(pattern)))
  expect(same(settingsOf(options), settingsOf(expected))).toBe(true)
}

describe("a preset's settings", () => {
  it.each([
    ['data-preset="snow, rainbow"', [snow, rainbow]],
    [
      'data-length="40" data-preset="snow, rainbow, trail"',
      [snow, rainbow({ length: 40 }), trail({ length: 40 })],
    ],
    ['data-preset="dot" data-LAG=" 200 ms"', dot({ lag: 0.2 })],
    ['data-preset="ants" data-count="5" data-range="120px"', ants({ count: 5, range: 120 })],
    ['data-preset="clock" data-locale="de_DE"', clock({ locale: 'de-DE' })],
    ['data-preset="rainbow" data-length="" data-cfasync="false"', rainbow],
    ['data-preset="snow, flag" data-text="Hi"', [snow, flag({ text: 'Hi' })]],
    ['data-preset="flag" data-font="serif"', flag({ font: 'serif' })],
    ['data-preset="snow, ghost" data-image="a.png"', [snow, ghost({ image: 'a.png' })]],
    ['data-preset="snow" data-text="*"', { preset: snow, shape: { text: '*' } }],
    [
      'data-preset="rainbow" data-length="9" data-text="*"',
      { preset: rainbow({ length: 9 }), shape: { text: '*' } },
    ],
    [
      'data-preset="emoji" data-text="A" data-font="serif"',
      { preset: emoji, shape: { text: 'A', font: 'serif' } },
    ],
    [
      'data-preset="emoji" data-text="A" data-path="M0 0L1 1"',
      { preset: emoji, shape: [{ text: 'A' }, { path: 'M0 0L1 1' }] },
    ],
    [
      'data-preset="ghost" data-image="a.png, b.png"',
      { preset: ghost, shape: [{ image: 'a.png' }, { image: 'b.png' }] },
    ],
  ])('%s', (markup, preset) => expectOptions(markup, { preset }))

  it.each([
    [
      'data-preset="rainbow, trail" data-length="150"',
      [rainbow, trail({ length: 150 })],
      /data-length .*2 to 100/,
    ],
    ['data-preset="dot" data-lag="slow"', dot, /data-lag .*seconds/],
    ['data-preset="clock" data-locale="?"', clock, /data-locale .*en-GB/],
    ['data-preset="snow" data-length="40"', snow, /no chosen preset takes data-length.*rainbow/],
    ['data-font="serif"', undefined, /data-font.* text/],
    ['data-preset="rainbo" data-lag="1"', undefined, /data-preset .*"rainbo"/],
    [`data-preset="${'snow '.repeat(9)}"`, undefined, /data-preset .*9 layers/],
  ])('%s gets one message', (markup, preset, message) => expectOptions(markup, { preset }, message))
})

describe('values as people paste them', () => {
  const words = (...text) => ({ shape: { text } })

  it.each([
    ['data-colors=”#f0f”', { colors: '#f0f' }],
    ['data-colors="ff00ff"', { colors: '#ff00ff' }],
    ['data-colors=“red, blue gold” defer data-size=”20″', { colors: 'red blue gold', size: 20 }],
    ['data-lifespan=‘1 – 2 s’ data-trail=«no»', { lifespan: [1, 2], trail: false }],
    ['data-preset=„Fairy Dust, snow“', { preset: [presets.fairyDust, snow] }],
    ['data-colors="var(–brand)"', { colors: 'var(--brand)' }],
    ['data-colors="\u200bred"\u00a0data–size="\u202a5"', { colors: 'red', size: 5 }],
    [
      'data-size=”1 to 2" data-speed="12px;" data-angle="[1, 2,]"',
      { size: [1, 2], speed: 12, angle: [1, 2] },
    ],
    ['data-text="+,-"', words('+', ',', '-')],
    ['data-text="🦊, 🐼"', words('🦊', '🐼')],
    ['data-text="1️⃣,2️⃣"', words('1️⃣', '2️⃣')],
    ['data-text=”Hi”', { shape: { text: 'Hi' } }],
    ['data-text="“Hi" data-size="5"', { shape: { text: '“Hi' }, size: 5 }],
    [`data-text='[“yes”, “no”]'`, words('yes', 'no')],
    [`data-text='["yes", "no",]'`, words('yes', 'no')],
    [`data-text="['it\\'s', 'a &quot;b&quot;']"`, words("it's", 'a "b"')],
    ['data-text="[‘it’s’, ‘a, b’ , ]"', words('it’s', 'a, b')],
    [`data-text='["“a”, “b”", "\\ud83c\\udf55", "\\u{1f355}"]'`, words('“a”, “b”', '🍕', '🍕')],
    [`data-image='[“a.png”, “b”,]'`, { shape: [{ image: 'a.png' }, { image: 'b' }] }],
    [`data-image="url('a.png')"`, { shape: { image: 'a.png' } }],
    [
      'data-disabled data-hide-cursor data-orient="orient"',
      { disabled: true, hideCursor: true, orient: true },
    ],
    ['data-disabled="false" data-intro data-autoplay', { intro: true, autoplay: true }],
    ['data-behind data-opacity="50%" data-duration="3s"', { behind: true, opacity: 0.5, duration: 3 }],
  ])('%s', (markup, options) => expectOptions(markup, options))

  it.each([
    ['data-text=’[“Yes”, “no”]’', words('Yes', 'no'), /data-text .*curled/],
    ['data-colors=”rgb(1, 2, 3)”', { colors: 'rgb(1, 2, 3)' }, /data-colors .*curled/],
    [`data-text='["yes", "no]'`, {}, /data-text must be a list/],
    [`data-text='["yes" "no"]'`, {}, /data-text must be a list/],
    [`data-text='["yes"] no'`, {}, /data-text must be a list/],
  ])('%s gets one message', (markup, options, message) => expectOptions(markup, options, message))

  it('reads every JSON list of texts as JSON does', () => {
    const text = fc.string({ unit: fc.constantFrom(...'a"\'\\,[] \n\u0001“”🍕') })
    fc.assert(
      fc.property(fc.array(text, { minLength: 1 }), (list) => {
        expect(parseQuotedList(JSON.stringify(list))).toEqual(list)
      }),
    )
  })
})

it('has every switch on by its presence, and nothing else', () => {
  const rules = [optionTable, ...Object.values(presets).map(({ settings = {} }) => settings)].flatMap(
    Object.entries,
  )
  const wrong = rules.filter(
    ([name, { choices }]) => !!choices?.includes(true) !== !!textOf(name, { text: '' }),
  )
  expect(wrong).toEqual([])
})

describe('a name that is nearly right', () => {
  it.each([
    ['data-date="1 Dec - 6 Jan"', { dates: '1 Dec - 6 Jan' }],
    ['data-months="July"', { dates: 'July' }],
    ['data-lifetime="3s" data-FPS="30" data-alpha="50%"', { lifespan: 3, maxFps: 30, opacity: 0.5 }],
    ['data-presets="snow, dot" data-sizes="4-9"', { preset: [snow, dot], size: [4, 9] }],
    [
      'data-gravty="5" data-opactiy="0" data-collors="red" data-disable',
      { gravity: 5, opacity: 0, colors: 'red', disabled: true },
    ],
    ['data-lifespan="3" data-lifetime="9"', { lifespan: 3 }],
    ['data-preset="snow, dot" data-snow-lifetime="9"', { preset: [{ preset: snow, lifespan: 9 }, dot] }],
  ])('is read where that is plain: %s', (markup, options) => expectOptions(markup, options))

  it.each([
    ['data-szie="5"', /data-szie is no option; did you mean data-size\?/],
    ['data-sped="5"', /data-sped .* data-speed\?/],
    ['data-amount="5"', /data-amount .* data-density or data-burst or data-max-particles\?/],
    ['data-container="#hero"', /data-container .* data-element\?/],
    ['data-day="4 July"', /data-day .* data-dates\?/],
    ['dates="July"', /dates is no option; did you mean data-dates\?/],
    ['data-fairy-dust-szie="5"', / data-fairy-dust-size\?/],
  ])('and else gets a warning: %s', (markup, message) => expectOptions(markup, {}, message))

  it('names the attribute as it was written if its value is wrong', () => {
    expectOptions('data-lifetime="long"', {}, /data-lifetime must be/)
  })

  it('is never taken from an address', () => {
    const warn = silence('warn')
    expect(addressFields('/a.js?date=2027-01-01&ver=6', attributeNames(presets))).toEqual({})
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/date in the script's address .* dates\?/)]])
  })

  it("leaves other tools' attributes, and HTML's own, in silence", () => {
    const tools = `cfasync turbo-track turbo-eval site test testid lang src type name category cookieconsent consent domain api
      no-optimize no-defer minify rocket-src wp-strategy nscript astro-rerun pjax hid n-head service purpose ot-ignore
      handle version auth token host target state track reset data mode id constructor`
    expectOptions(tools.replace(/\S+/g, 'data-$&="1"'), {})
    const [element, warn] = [document.createElement('i'), silence('warn')]
    for (const name of 'id class style slot part lang dir title role inert hidden is tabindex translate data-size'.split(
      ' ',
    ))
      element.setAttribute(name, '1')
    expect([readAttributes(element, '', presets, expect.fail), warn.mock.calls]).toEqual([{}, []])
  })
})

it.each([
  ['colors=ff69b4,gold&lifespan=2&ver=6.4', { colors: 'ff69b4,gold', lifespan: '2' }],
  ['colors=#f00,%20#00f&element=#hero#async', { colors: '#f00, #00f', element: '#hero' }],
  ['Max-Fps=30&amp;data-size=1+to+2&#038;disabled', { maxFps: '30', size: '1 to 2', disabled: 'true' }],
  ['text=%F0%9F%8D%95%23', { shape: [{ text: '🍕#' }] }],
  ['v=3&constructor=1', {}],
])("reads the script's address: ?%s", (query, options) => {
  const fields = addressFields(`/size=1/bubbles.js?${query}`, attributeNames(presets))
  expect(readFields(fields, presets, expect.fail)).toEqual(options)
})

describe('messages', () => {
  const LONG = 'no good\n'.repeat(400)
  const loop = []
  loop.push(loop, loop)

  function messageOf(work) {
    try {
      work()
    } catch ({ message }) {
      return message
    }
  }

  it.each([
    ['lag', () => dot({ lag: '200' })],
    ['font', () => flag({ font: null })],
    ['font', () => checkOptions({ shape: { text: 'a', font: null } })],
    ['text', () => flag({ text: loop })],
    ...optionNames().map((name) => [name, () => checkOptions({ [name]: loop })]),
  ])('name %s for a value of the wrong kind', (name, work) => {
    expect(messageOf(work)).toMatch(new RegExp(`^bubble-effect: .*${name}`))
  })

  it('quote no more than a line of a value', () => {
    const names = optionNames().filter((name) => name !== 'media')
    const messages = [
      ...names.flatMap((name) =>
        [`(${LONG}`, [LONG], { [LONG]: LONG, text: 5 }].map((value) =>
          messageOf(() => checkOptions({ [name]: value })),
        ),
      ),
      ...read(`data-preset="clock, dot" data-locale="${LONG}" data-lag="${LONG}" data-text="['${LONG}"`)
        .messages,
    ].filter(Boolean)
    expect(messages.length).toBeGreaterThan(2 * names.length)
    expect(messages.filter((message) => message.includes('\n') || message.length > 400)).toEqual([])
  })
})

describe('a look for each layer', () => {
  const { fairyDust, snowfall } = presets
  const layer = (preset, options) => ({ preset, ...options })

  it.each([
    [
      'data-preset="snowfall, fairy-dust" data-snowfall-colors="white" data-fairy-dust-colors="gold"',
      [layer(snowfall, { colors: 'white' }), layer(fairyDust, { colors: 'gold' })],
    ],
    [
      'data-SnowFall-Colour="red" data-colors="blue" data-preset="snow, snowfall"',
      [layer(snow, { colors: 'blue' }), layer(snowfall, { colors: 'red' })],
    ],
    [
      'data-preset="rainbow, trail" data-length="9" data-trail-length="4" data-trail-orient',
      [rainbow({ length: 9 }), layer(trail({ length: 4 }), { orient: true })],
    ],
    [
      'data-preset="flag, emoji, snow" data-text="Hi" data-emoji-text="🦊" data-snow-text="*" data-snow-font="serif"',
      [flag({ text: 'Hi' }), emoji({ text: '🦊' }), layer(snow, { shape: { text: '*', font: 'serif' } })],
    ],
    [
      'data-preset="snow, emoji" data-shape="circle" data-snow-path="M0 0L1 1"',
      [layer(snow, { shape: { path: 'M0 0L1 1' } }), layer(emoji, { shape: 'circle' })],
    ],
    ['data-preset="snow" data-size="5" data-snow-size=""', layer(snow, { size: 5 })],
  ])('%s', (markup, preset) => expectOptions(markup, { preset }))

  it.each([
    ['data-snow-size="big" data-size="5"', layer(snow, { size: 5 }), /data-snow-size must be/],
    ['data-snowfall-size="5"', snow, /data-snowfall-size is for snowfall, which is not a chosen/],
    ['data-snow-z-index="5"', snow, /data-snow-z-index belongs to the whole effect/],
    ['data-snow-length="5"', snow, /no chosen preset takes data-snow-length/],
  ])('%s gets one message', (markup, preset, message) =>
    expectOptions(`data-preset="snow" ${markup}`, { preset }, message),
  )

  it("is read from a script's address too", () => {
    const fields = addressFields('/a.js?preset=snow,dot&dot-size=9', attributeNames(presets), presets)
    const expected = { preset: [snow, layer(dot, { size: 9 })] }
    expect(settingsOf(readFields(fields, presets, expect.fail)).layers.map(({ size }) => size)).toEqual(
      settingsOf(expected).layers.map(({ size }) => size),
    )
  })
})
