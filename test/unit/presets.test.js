// @vitest-environment jsdom
import { afterEach, describe, expect, it, vi } from 'vitest'
import { BubbleEffect } from '../../src/index'
import * as presets from '../../src/presets/index'
import { distance, layerSettings } from './layers'
import {
  advance,
  click,
  frame,
  leave,
  move,
  pendingFrames,
  positions,
  touch,
  usePage,
  useScreen,
} from './page'

usePage()
useScreen()
afterEach(() => vi.useRealTimers())
const FOLLOWERS = ['dot', 'trail', 'rainbow', 'flag', 'springy', 'clock', 'ants']
const WEATHER = ['snowfall', 'snowdrift', 'petals', 'fizz', 'fireflies', 'constellation']
const RESTLESS = ['flag', 'clock', 'ants']
const start = (name, options) => new BubbleEffect({ preset: presets[name], seed: 1, ...options })
const meanY = (effect) => positions(effect).reduce((sum, [, y]) => sum + y, 0) / effect.count

const reach = (effect) => positions(effect).reduce((sum, [x]) => sum + Math.abs(x), 0) / effect.count

/** How far down and to the side its particles have gone after half a second, on average, in pixels. */
const FLIGHTS = {
  bubbles: [-27, 2],
  soap: [-21, 15],
  hearts: [-26, 11],
  fairyDust: [28, 11],
  snow: [25, 10],
  emoji: [8, 18],
  characters: [0, 29],
  ghost: [9.5, 6],
  fireworks: [8, 53],
  confetti: [-295, 99],
  coins: [-63, 83],
  stardust: [0, 27],
  comet: [0, 1.7],
  sparks: [44, 50],
  ripple: [0, 0],
  words: [-52, 6],
}

it('has no preset that the tests leave out', () => {
  const tested = [
    ...Object.keys(FLIGHTS),
    ...FOLLOWERS,
    ...WEATHER,
    'ring',
    'cannons',
    'confettiRain',
    'sand',
  ]
  expect(Object.keys(presets).sort()).toEqual(tested.sort())
})

// Sand has no particles in a pool.
describe.each(Object.keys(presets).filter((name) => name !== 'sand'))('%s in a list', (name) => {
  const flightOf = (preset) => {
    const effect = new BubbleEffect({ preset, seed: 1 })
    move(300, 300)
    frame()
    click(330, 310)
    move(340, 320)
    advance(0.2, 30)
    const flight = positions(effect)
    effect.destroy()
    return flight
  }

  it('moves as it does alone, whatever is beside it', () => {
    vi.useFakeTimers({ toFake: ['Date'] })
    const others = [presets.fizz, presets.fireflies, presets.ring, presets.stardust({ lifespan: 1 })]
    const alone = flightOf(presets[name])
    const together = flightOf([presets[name], ...others])
    expect(alone).not.toEqual([])
    expect(alone.filter((spot, index) => !(distance(spot, together[index]) < 0.5))).toEqual([])
    expect(together.length).toBeGreaterThan(alone.length + 500)
  })

  it('has colours and a lifespan of its own', () => {
    expect(presets[name]({ colors: 'gold', lifespan: 7 })).toMatchObject({ colors: 'gold', lifespan: 7 })
    const effect = new BubbleEffect({ preset: [presets[name]({ lifespan: 7 }), { burst: 1, lifespan: 9 }] })
    effect.emit(0, 0)
    click(5, 5)
    const lifespans = [...effect.particles].map(({ lifespan }) => lifespan)
    expect([lifespans[0], lifespans.at(-1)]).toEqual([7, 9])
  })
})

describe('particle presets', () => {
  it.each(Object.entries(FLIGHTS))('%s flies %j px, takes the options, and sleeps', (name, [down, aside]) => {
    const effect = start(name)
    effect.emit(0, 0, 200)
    advance(0.5)
    expect(Math.abs(meanY(effect) - down)).toBeLessThan(0.5 + 0.15 * Math.hypot(down, aside))
    expect(Math.abs(reach(effect) - aside)).toBeLessThan(0.5 + 0.15 * aside)
    advance(4)
    expect([effect.count, pendingFrames()]).toEqual([0, 0])
    effect.update({ size: 33, lifespan: 7 })
    effect.emit(0, 0)
    expect([...effect.particles]).toMatchObject([{ size: 33, lifespan: 7 }])
  })

  it.each(['fireworks', 'confetti'])('%s fires on a click and by autoplay, but leaves no trail', (name) => {
    const effect = start(name)
    move(0, 0)
    move(500, 0)
    expect(effect.count).toBe(0)
    click(5, 5)
    expect(effect.count).toBeGreaterThan(50)
    effect.update({ autoplay: true })
    advance(5)
    expect(effect.count).toBeGreaterThan(50)
  })

  it('soap ends in a pop', () => {
    const effect = start('soap', { lifespan: 4 })
    effect.emit(0, 0)
    const [bubble] = effect.particles
    advance(3.8)
    expect([bubble.scale < 1.1, bubble.opacity]).toEqual([true, 1])
    advance(0.2)
    expect([bubble.scale > 1.4, bubble.opacity < 0.3]).toEqual([true, true])
  })
})

describe.each(FOLLOWERS)('%s', (name) => {
  it('moves alike at 30 and 144 Hz', () => {
    vi.spyOn(Date.prototype, 'getTime').mockReturnValue(0)
    const [slow, fast] = [30, 144].map((hz) => {
      const effect = start(name)
      for (let step = 0; step <= hz; step++) {
        move(200 + (300 * step) / hz, 300)
        frame(1 / hz)
      }
      const result = positions(effect)
      effect.destroy()
      return result
    })
    const gaps = slow.map(([x, y], index) => Math.hypot(x - fast[index][0], y - fast[index][1]))
    expect(fast).toHaveLength(slow.length)
    // An ant joins the line at a frame's edge, so a few are a step ahead or behind.
    expect(gaps.sort((a, b) => a - b).at(name === 'ants' ? gaps.length / 2 : -1)).toBeLessThan(2)
  })

  it('follows a finger, sleeps when it may, and goes after the pointer has', () => {
    const effect = start(name)
    touch('touchstart', [0, 100, 100])
    advance(0.1)
    touch('touchmove', [0, 300, 200])
    advance(8)
    expect(Math.min(...positions(effect).map(([x, y]) => Math.hypot(x - 300, y - 200)))).toBeLessThan(70)
    expect(pendingFrames()).toBe(RESTLESS.includes(name) ? 1 : 0)
    touch('touchend', [0, 300, 200])
    advance(1)
    expect([effect.count, pendingFrames()]).toEqual([0, 0])
  })

  it('outlives an equal preset and a new size, but not another preset or stop', () => {
    const effect = start(name, { size: 10 })
    move(300, 300)
    advance(0.3)
    const sizes = () => [...effect.particles].map(({ size }) => size)
    const before = sizes()
    effect.update({ preset: presets[name](), size: 20 })
    frame()
    expect([...effect.particles].every(({ age }) => age > 0.25)).toBe(true)
    expect(Math.max(...sizes())).toBeGreaterThan(Math.max(...before) * 1.8)
    effect.update({ preset: presets.snow })
    expect(effect.count).toBe(0)
    effect.update({ preset: presets[name] })
    frame()
    expect(effect.count).toBe(before.length)
    effect.stop()
    expect(effect.count).toBe(0)
  })
})

it('the flag spells the text of `shape`, and takes a new one', () => {
  const effect = start('flag', { shape: { text: 'a 👩‍🚀' } })
  const spelled = () => (frame(), [...effect.particles].map(({ shape }) => shape.text))
  move(5, 5)
  expect(spelled()).toEqual(['a', ' ', '👩‍🚀'])
  effect.update({ shape: undefined, preset: presets.flag({ text: 'Hi' }) })
  expect(spelled()).toEqual(['H', 'i'])
})

it('the clock shows the time, and the date in its locale', () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2026, 0, 5, 3) })
  const effect = new BubbleEffect({ preset: presets.clock({ locale: 'de' }) })
  move(300, 300)
  frame()
  const nodes = [...effect.particles]
  const [hour, minute] = nodes
    .filter(({ link }) => link)
    .map(({ x, y }) => [Math.sign(Math.round(x - 300)) + 0, Math.sign(Math.round(y - 300)) + 0])
  expect([hour, minute]).toEqual([
    [1, 0],
    [0, -1],
  ])
  expect(nodes.map(({ shape }) => shape.text).join('')).toContain('MONTAG, 5. JANUAR 2026')
})

// Their Wednesdays are the longest dates; in Mongolian, December has two words.
it.each([9, 12])('the clock spells the hours and the whole date in month %i in every language', (month) => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2026, month - 1, 23) })
  const letters = [...'abcdefghijklmnopqrstuvwxyz']
  const pairs = letters.flatMap((first) => letters.map((second) => first + second))
  const locales = Intl.DateTimeFormat.supportedLocalesOf([
    ...pairs,
    'ar-EG',
    'ckb',
    'ff-Adlm',
    'mn-Mong',
    'chr',
  ])
  expect(locales).toEqual(expect.arrayContaining(['mn', 'bo', 'ar', 'ja']))
  for (const locale of locales) {
    const effect = new BubbleEffect({ preset: presets.clock({ locale }) })
    move(300, 300)
    frame()
    const texts = [...effect.particles].flatMap(({ shape, size }) => (size && shape.text?.trim()) || [])
    const date = new Date().toLocaleDateString(locale, { dateStyle: 'full' }).toLocaleUpperCase(locale)
    // Words that run to the left are whole, and go anticlockwise.
    const isLeftward = /[\p{sc=Arab}\p{sc=Hebr}\p{sc=Adlm}]/u.test(date)
    const words = `${date} ·`.split(/\s+/)
    expect(texts[11], locale).toBe((12).toLocaleString(locale))
    if (isLeftward) expect(texts.slice(12), locale).toEqual(words.reverse())
    else expect(texts.slice(12).join(''), locale).toBe(words.join(''))
    effect.destroy()
  }
})

it.each([19, 57])(
  'the ghost of size %i has the tip of its arrow, or the centre of its image, on the path',
  (size) => {
    const centreOf = (preset) => {
      const effect = new BubbleEffect({ preset, size })
      effect.emit(100, 100)
      return positions(effect)[0]
    }
    // The arrow is 12 wide for 19 high.
    expect(centreOf(presets.ghost)).toEqual([expect.closeTo(100 + (size * 6) / 19, 1), 100 + size / 2])
    expect(centreOf(presets.ghost({ image: 'paw.png' }))).toEqual([100, 100])
  },
)

it('a follower goes with autoplay, and refuses a wrong setting', () => {
  const effect = start('dot', { autoplay: true })
  leave()
  advance(1)
  expect(
    Math.hypot(positions(effect)[0][0] - effect.emitter.x, positions(effect)[0][1] - effect.emitter.y),
  ).toBeLessThan(100)
  expect(() => presets.trail({ length: 1e6 })).toThrow(/length must be a number from 1 to 200/)
})

it.each([
  ['emoji', '🦊, 🐼', '🦊🐼'],
  ['characters', '🦊；🐼', '🦊🐼'],
  ['springy', '🦊,🐼', '🦊🐼'],
  ['words', '🦊, 🐼', '🦊🐼'],
  ['flag', 'Hello, world', 'Hello,world'],
])('%s makes of the text %s the shapes %s', (name, text, shown) => {
  const shapes = layerSettings(presets[name]({ text })).shape
  expect(shapes.map((shape) => shape.text.trim()).join('')).toBe(shown)
})

it.each([',', ' ; |', '', [], [' ']].map((text) => [text]))('words refuses the text %j by name', (text) => {
  expect(() => presets.words({ text })).toThrow(/^bubble-effect: text must have a word in it; got /)
})
