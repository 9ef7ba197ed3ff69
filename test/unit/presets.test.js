// @vitest-environment jsdom
import { describe, expect, it, vi } from 'vitest'
import { BubbleEffect } from '../../src/index'
import * as presets from '../../src/presets/index'
import { advance, click, frame, leave, move, pendingFrames, positions, touch, usePage } from './page'

usePage()
const FOLLOWERS = ['dot', 'trail', 'rainbow', 'flag', 'springy', 'clock', 'ants']
const RESTLESS = ['flag', 'clock', 'ants']
const start = (name, options) => new BubbleEffect({ preset: presets[name], seed: 1, ...options })
const meanY = (effect) => positions(effect).reduce((sum, [, y]) => sum + y, 0) / effect.count

it('has 17 presets', () => expect(Object.keys(presets)).toHaveLength(17))

describe('particle presets', () => {
  it.each([
    ['bubbles', -60, -25],
    ['soap', -70, -20],
    ['hearts', -70, -20],
    ['fairyDust', 25, 80],
    ['snow', 25, 60],
    ['emoji', 20, 70],
    ['characters', -20, 20],
    ['ghost', 9, 10],
    ['fireworks', -20, 40],
    ['confetti', -130, -20],
  ])('%s moves between %i and %i px down, takes the options, and ends', (name, least, most) => {
    const effect = start(name)
    effect.emit(0, 0, 200)
    advance(name === 'ghost' ? 0.5 : 0.8)
    expect(meanY(effect)).toBeGreaterThan(least)
    expect(meanY(effect)).toBeLessThan(most)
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
  vi.useRealTimers()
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

it('a follower goes with autoplay, and refuses a wrong setting', () => {
  const effect = start('dot', { autoplay: true })
  leave()
  advance(1)
  expect(
    Math.hypot(positions(effect)[0][0] - effect.emitter.x, positions(effect)[0][1] - effect.emitter.y),
  ).toBeLessThan(100)
  expect(() => presets.trail({ length: 1e6 })).toThrow(/length must be a number from 1 to 200/)
})
