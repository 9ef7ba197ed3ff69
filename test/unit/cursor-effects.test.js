// @vitest-environment jsdom
import * as peer from 'cursor-effects'
import { describe, expect, it, vi } from 'vitest'
import * as cursors from '../../src/adapters/cursor-effects/index'
import { fontOf, colorsOf } from '../../src/adapters/cursor-effects/values'
import { BubbleEffect } from '../../src/index'
import { add, advance, click, frame, move, pendingFrames, positions, silence, touch, usePage } from './page'

usePage()

const NAMES = Object.keys(cursors)
const current = () => BubbleEffect.instances.at(-1)
const particles = () => [...current().particles]
const near = (...values) => values.map((value) => expect.closeTo(value, 0))

/** Moves the pointer to the right in every frame. */
function sweep(seconds, { hz = 60, speed = 300, target } = {}) {
  for (let index = 0; index < seconds * hz; index++) {
    move(100 + (index * speed) / hz, 200, { target })
    frame(1 / hz)
  }
}

/** Gives the images that are made from now on, so that a test can load or fail them. */
function catchImages(naturalWidth, naturalHeight) {
  const images = []
  vi.stubGlobal('Image', function () {
    return images[images.push({ naturalWidth, naturalHeight }) - 1]
  })
  return images
}

it('has every function of cursor-effects, and the ants of its repository', () => {
  expect([...NAMES].sort()).toEqual([...Object.keys(peer), 'antsCursor'].sort())
})

describe.each(NAMES)('%s', (name) => {
  const Cursor = cursors[name]

  it('runs with and without new, on the page for a missing element, until it is destroyed', () => {
    const results = [
      new Cursor(),
      Cursor(null),
      new Cursor({ element: null }),
      Cursor({ element: undefined }),
    ]
    sweep(0.1)
    expect(BubbleEffect.instances.map(({ count }) => count > 0)).toEqual([true, true, true, true])
    for (const { destroy } of [...results, ...results, Cursor()]) destroy()
    frame()
    expect([BubbleEffect.instances, pendingFrames()]).toEqual([[], 0])
  })

  it('keeps to its element', () => {
    const element = add('div')
    Cursor({ element })
    sweep(0.1)
    expect(current().count).toBe(0)
    sweep(0.1, { target: element })
    expect(current().count).toBeGreaterThan(0)
  })

  it.each([[0], [-5], [1e9], [NaN], [''], [' '], ['12px'], [[]], [[null]], [{}], [true]])(
    'draws, and logs nothing, when its options are all %j',
    (value) => {
      const logs = [silence('error'), silence('warn')]
      const names =
        `zIndex colors color fillColor strokeColor dateColor fairySymbol emoji delay characters font
        cursorOffset lifeSpan randomDelay minDelay maxDelay particles rate length size text textSize gap
        theDays theMonths numberOfAnts followRange speed`.match(/\w+/g)
      Cursor(Object.fromEntries(names.map((option) => [option, value])))
      move(100, 200)
      frame()
      expect(current().count).toBeGreaterThan(0)
      sweep(0.05)
      expect(positions(current()).flat().every(Number.isFinite)).toBe(true)
      expect(logs.flatMap(({ mock }) => mock.calls)).toEqual([])
    },
  )
})

describe('free particles', () => {
  it.each([
    ['bubbleCursor', {}, 60, 30],
    ['bubbleCursor', {}, 120, 30],
    ['emojiCursor', { delay: 100 }, 60, 5],
    ['ghostCursor', { randomDelay: true, minDelay: 50, maxDelay: 50 }, 60, 10],
    ['ghostCursor', { minDelay: 50, maxDelay: 50 }, 60, 30],
  ])('%s(%j) at %i Hz makes %i in half a second, however fast the pointer is', (name, options, hz, count) => {
    cursors[name](options)
    sweep(0.5, { hz, speed: 1500 })
    expect(current().count).toBe(count)
  })

  it('come over code too, and not in a burst at a click', () => {
    cursors.fairyDustCursor()
    const target = add('pre')
    move(50, 50, { target })
    advance(0.1)
    click(50, 50, { target })
    advance(0.1)
    expect(current().count).toBe(1)
  })

  it('come from every finger, at the end of its path', () => {
    cursors.bubbleCursor()
    touch('touchstart', [1, 10, 100], [2, 300, 100])
    touch('touchmove', [1, 50, 100])
    touch('touchmove', [1, 90, 100])
    frame()
    expect(positions(current())).toEqual([near(300, 100), near(90, 100)])
  })

  it("count a ghost's life in frames, and then sleep", () => {
    cursors.ghostCursor({ lifeSpan: 30 })
    move(50, 50)
    frame()
    expect(particles()[0].lifespan).toBe(0.5)
    advance(0.7)
    expect([current().count, pendingFrames()]).toEqual([0, 0])
  })

  it.each([
    ['emojiCursor', { emoji: ['🔥', '🤷‍♂️'] }, ['🔥', '🤷‍♂️']],
    ['fairyDustCursor', { fairySymbol: '★' }, ['★']],
    ['characterCursor', { characters: 'ab' }, ['a', 'b']],
    ['springyEmojiCursor', { emoji: '🤷‍♂️' }, ['🤷‍♂️']],
  ])('%s(%j) shows %j', (name, options, texts) => {
    cursors[name](options)
    sweep(0.1)
    expect([...new Set(particles().map(({ shape }) => shape.text))]).toEqual(texts)
  })
})

describe('characterCursor', () => {
  it.each([30, 60, 144])('calls its functions in frames of 1/60 s on a screen of %i Hz', (hz) => {
    const push = vi.fn(() => 0.1)
    cursors.characterCursor({
      cursorOffset: { x: 10, y: -20 },
      characterLifeSpanFunction: () => 90,
      initialCharacterVelocityFunction: () => ({ x: 2, y: 0 }),
      characterVelocityChangeFunctions: { x_func: () => 0, y_func: push },
      characterScalingFunction: (age, lifeSpan) => age / lifeSpan,
      characterNewRotationDegreesFunction: (age) => age,
    })
    move(100, 200)
    frame(1 / hz)
    advance(0.5, hz)
    const [{ x, y, scale, rotation, lifespan }] = particles()
    expect(push.mock.calls).toEqual([...Array(31).keys()].map((index) => [index + 1, 90]))
    expect([x, scale, Math.abs(rotation), lifespan]).toEqual([expect.closeTo(170), 31 / 90, 31, 1.5])
    expect(Math.abs(y - (180 + 46.5))).toBeLessThan(2)
  })

  it('logs a function that throws once, and comes to rest', () => {
    const report = silence('error')
    cursors.characterCursor({ characterScalingFunction: () => JSON.parse('{') })
    sweep(0.1)
    advance(3)
    expect([report.mock.calls.length, pendingFrames()]).toEqual([1, 0])
  })

  it.each([
    ['bold 30px Georgia', 30],
    ['italic 700 12pt serif', 16],
    ['1.5em serif', 24],
    ['Georgia', 15],
    ['bolder 30px monospace', 30],
    ['small-caps oblique 10deg 0.25in/2 serif', 24],
    ['12px Medium Sans', 12],
  ])('takes the size of the font %s', (font, size) => {
    expect(fontOf(font, 15, 'serif')).toEqual({ font, size })
  })

  it('takes a size in words', () => {
    expect(fontOf('small-caps X-Large serif', 15, 'serif')).toEqual({
      font: 'small-caps 24px serif',
      size: 24,
    })
  })
})

describe('followers', () => {
  const span = () => Math.max(...particles().map(({ x }) => x)) - Math.min(...particles().map(({ x }) => x))

  // At 5 px a frame, a link that keeps `rate` of its gap is 5 * rate / (1 - rate) px long.
  it.each([
    ['trailingCursor', {}, 14 * 3.33],
    ['trailingCursor', { particles: 5, rate: 0.8 }, 4 * 20],
    ['rainbowCursor', {}, 19 * 3.33],
    ['rainbowCursor', { length: 300, colors: ['red'] }, 299 * 3.33],
  ])('%s(%j) is %i px long behind a steady pointer', (name, options, length) => {
    cursors[name](options)
    sweep(5)
    expect(span() / length).toBeCloseTo(1, 0.8)
  })

  it('has a stripe, `size` apart, for each colour, and a disc at the head of each', () => {
    cursors.rainbowCursor({ length: 3, colors: ['red', 'blue'], size: 4 })
    move(100, 200)
    advance(1)
    expect(particles().map(({ y, color, link }) => [y, color, !!link])).toEqual(
      [0, 1].flatMap((stripe) => [false, true, true].map((linked) => [200 + 4 * stripe, stripe, linked])),
    )
    expect(pendingFrames()).toBe(0)
  })

  it('keeps the letters of a flag whole, and about `gap` apart', () => {
    cursors.textFlag({ text: 'a👩‍🚀', textSize: 20, gap: 50 })
    move(100, 200)
    advance(1)
    expect(particles()).toMatchObject([{ shape: { text: 'a' }, size: 20 }, { shape: { text: '👩‍🚀' } }])
    expect(Math.abs(span() - 50)).toBeLessThan(2)
  })

  it('shows the time, and the date in the words given', () => {
    vi.setSystemTime(new Date(2024, 1, 5, 3, 0, 0))
    cursors.clockCursor({ theDays: ['So', 'Mo'], theMonths: ['Jan', 'Feb'] })
    move(200, 200)
    advance(3)
    vi.useRealTimers()
    const marks = (color) => particles().filter((mark) => mark.color === color)
    const tipOf = (color) => ['x', 'y'].map((axis) => marks(color).at(-1)[axis] - marks(color)[0][axis])
    expect(marks(0).reduce((text, { shape }) => text + shape.text, '')).toBe(' Mo 5 Feb 2024')
    expect([2, 3, 4].map(tipOf)).toEqual([near(13.8, 0), near(0, -20.7), near(0, -27.6)])
  })

  it('has as many ants as asked for', () => {
    cursors.antsCursor({ numberOfAnts: 7 })
    sweep(0.1)
    expect(current().count).toBe(7)
  })

  it('leaves a finger that is still down alone where cursor-effects does', () => {
    for (const name of NAMES) cursors[name]()
    touch('touchstart', [1, 100, 100])
    advance(0.1)
    expect(NAMES.filter((_, index) => !BubbleEffect.instances[index].count).sort()).toEqual([
      'followingDotCursor',
      'rainbowCursor',
      'textFlag',
      'trailingCursor',
    ])
  })
})

describe.each([
  ['ghostCursor', 'image'],
  ['trailingCursor', 'baseImageSrc'],
])('the image of %s', (name, option) => {
  it.each([30, 600])('keeps its width of %i px, with its corner at the pointer', (width) => {
    const images = catchImages(width, 20)
    cursors[name]({ [option]: 'a.png' })
    sweep(0.1)
    expect(current().count).toBe(0)
    images[0].onload()
    move(300, 200)
    advance(0.1)
    const [{ x, y, size, scale }] = particles()
    expect([x - width / 2, y - width / 2, size * scale]).toEqual(near(300, 200, width))
  })

  it('gives way to the arrow if it is broken, and starts nothing after destroy', () => {
    const [warn, images] = [silence('warn'), catchImages(30, 20)]
    cursors[name]({ [option]: 'late.png' }).destroy()
    cursors[name]({ [option]: `${name}.png` })
    images[0].onload()
    images[1].onerror()
    sweep(0.1)
    expect([BubbleEffect.instances.length, particles()[0].size]).toEqual([1, 19])
    expect(warn.mock.calls).toEqual([[expect.stringContaining(`${name}.png`)]])
  })
})

it.each([
  [['#323232a6'], ['#323232a6']],
  [[255, 0, 0], ['rgb(255,0,0)']],
  [
    [[255, 0, 0, 0.5], 'blue'],
    ['rgb(255,0,0,0.5)', 'blue'],
  ],
  [['no colour', 'blue'], ['blue']],
  ['no colour', ['usual']],
])('reads the colours %j', (given, colors) => {
  expect(colorsOf(given, ['usual'])).toEqual(colors)
})
