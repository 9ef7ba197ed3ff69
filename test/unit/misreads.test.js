// @vitest-environment jsdom
// Each gives what was meant, or one warning that names the cause.
import { describe, expect, it, vi } from 'vitest'
import { BubbleEffect, burst, ParticlePool } from '../../src/index'
import { burst as miniBurst } from '../../src/mini/index'
import { checkOption } from '../../src/options/check'
import { confetti, emoji, flag, hearts, ripple, snowfall, stardust, words } from '../../src/presets/index'
import { advance, frame, move, silence, usePage, useScreen } from './page'

usePage()
useScreen()

const POINT = { x: 200, y: 200 }
const warned = (warn) => warn.mock.calls.map(([message]) => message)

describe('colours', () => {
  it.each(
    [
      '255, 105, 180',
      '255 105 180',
      '255;105;180',
      '[255, 105, 180]',
      [255, 105, 180],
      ['255', '105', '180'],
    ].map((colors) => [colors]),
  )('reads %j as one pink', (colors) => expect(checkOption('colors', colors)).toEqual(['rgb(255, 105, 180)']))

  it.each([
    ['255,0,0, gold, 0,0,255', ['rgb(255, 0, 0)', 'gold', 'rgb(0, 0, 255)']],
    ['000, 111, 222', ['#000', '#111', '#222']],
    ['333, 666, 999', ['#333', '#666', '#999']],
  ])('reads %j', (colors, meant) => expect(checkOption('colors', colors)).toEqual(meant))

  it('reads an outline alike', () =>
    expect(checkOption('strokeColor', '255, 105, 180')).toBe('rgb(255, 105, 180)'))

  it.each(['#ff60', 'FF70', 'red, #ff80'])('warns once that %j is transparent', (colors) => {
    const warn = silence('warn')
    new BubbleEffect({ colors }).update({ colors })
    expect(warned(warn)).toEqual([expect.stringMatching(/#ff\d0 is fully transparent/i)])
  })

  it('lets be what is transparent on purpose', () => {
    const warn = silence('warn')
    new BubbleEffect({ colors: '#0000, #fff0, transparent, #ff68, #ff6600' })
    expect(warned(warn)).toEqual([])
  })
})

describe('text', () => {
  function glyphsOf(options) {
    const effect = new BubbleEffect({ ...options, seed: 1 })
    effect.emit(5, 5, 200)
    return [...new Set([...effect.particles].map(({ shape }) => shape.text))].sort()
  }

  it.each(['🦊, 🐼', '🦊,🐼', '🦊 🐼', ' 🦊 ; 🐼 ', '🦊、🐼', '🦊，🐼,'])(
    'throws the two animals of %j',
    (text) => {
      expect(glyphsOf({ shape: { text } })).toEqual(['🐼', '🦊'])
      expect(glyphsOf({ preset: emoji({ text }) })).toEqual(['🐼', '🦊'])
    },
  )

  it('throws a comma that stands alone', () => expect(glyphsOf({ shape: { text: ',' } })).toEqual([',']))

  it("keeps a flag's comma", () => {
    const effect = new BubbleEffect({ preset: flag({ text: 'Hello, world' }) })
    move(50, 50)
    advance(0.2)
    expect([...effect.particles].map(({ shape }) => shape.text)).toContain(',')
  })
})

describe('bursts', () => {
  it.each([
    ['burst', burst, {}],
    ['burst, with a preset,', burst, { preset: confetti }],
    ["mini's burst", miniBurst, {}],
    ["mini's burst, with a preset,", miniBurst, { preset: confetti }],
  ])('%s throws all of 5,000', (_, throwAt, options) => {
    const spawn = vi.spyOn(ParticlePool.prototype, 'spawn')
    throwAt(POINT, { ...options, burst: 5000 })
    expect(spawn.mock.contexts.at(-1).count).toBe(5000)
  })

  it('ends one with timeScale 0, and says so', async () => {
    const warn = silence('warn')
    const ended = burst(POINT, { timeScale: 0, lifespan: 0.5 })
    advance(0.6)
    expect(await Promise.race([ended, 'playing'])).toBeUndefined()
    expect(warned(warn)).toEqual([expect.stringMatching(/timeScale 0/)])
  })
})

it('warns once when keep() finds the pool full', () => {
  const warn = silence('warn')
  const behavior = ({ keep }) => {
    for (let left = 5; left--;) keep(5, 5)
    return () => false
  }
  const effect = new BubbleEffect({ behavior, maxParticles: 3, trail: false })
  move(5, 5)
  frame()
  expect([effect.count, warned(warn)]).toEqual([3, [expect.stringMatching(/keep\(\).*maxParticles/)]])
})

it.each([
  ['a setting', () => words({ text: ',' }), /^bubble-effect: [^;]*text/],
  ["a layer's colour", { colors: 'blurple' }, /^bubble-effect: [^;]*colors.*"blurple"/],
  ['the colour of a later layer', [hearts, { preset: hearts, colors: 'blurple' }], /^[^;]*colors.*"blurple"/],
  ["a layer's size", [{ size: -1 }], /^bubble-effect: [^;]*size/],
])('blames %s, and not the preset', (_, preset, message) => {
  const create = () => new BubbleEffect({ preset })
  expect(create).toThrow(message)
  expect(create).not.toThrow(/must be a preset/)
})

describe('update to another preset', () => {
  const lookOf = ({ shape, size, traits }) => [shape, size, traits.palette]

  it.each([
    ['hearts to snowfall', hearts, snowfall, 30],
    ['stardust to ripple', stardust, ripple, 7000],
    ['confetti to hearts', confetti, hearts, 100],
    ['hearts to a list', hearts, [snowfall, ripple], 30],
  ])('from %s lets those in flight keep their look, and finish', (_, from, to, count) => {
    const effect = new BubbleEffect({ preset: from, seed: 1 })
    effect.emit(400, 400, count)
    advance(0.05)
    const looks = new Map([...effect.particles].map((particle) => [particle.seed, lookOf(particle)]))
    const old = () => [...effect.particles].filter(({ seed }) => looks.has(seed))
    effect.update({ preset: to })
    advance(0.05)
    expect(old().length).toBeGreaterThanOrEqual(count)
    expect(old().filter((one) => lookOf(one).some((part, at) => part !== looks.get(one.seed)[at]))).toEqual(
      [],
    )
    advance(12, 10)
    expect(old().length).toBe(0)
  })
})
