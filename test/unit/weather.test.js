// @vitest-environment jsdom
import { beforeEach, describe, expect, it, vi } from 'vitest'
import { BubbleEffect } from '../../src/index'
import * as presets from '../../src/presets/index'
import { distance, layerOf, play, spots, widestGap } from './layers'
import { add, advance, click, frame, move, pendingFrames, positions, usePage, useScreen } from './page'

usePage()
useScreen()
const DENSITIES = { snowfall: 300, snowdrift: 300, petals: 90, fizz: 95, fireflies: 80, constellation: 110 }
const media = Object.assign(new EventTarget(), { matches: false })
let tellInView

beforeEach(() => {
  media.matches = false
  vi.stubGlobal('matchMedia', (query) => (query.includes('reduced-motion') ? media : new EventTarget()))
  vi.stubGlobal(
    'IntersectionObserver',
    class {
      constructor(callback, { rootMargin } = {}) {
        // The one with a margin looks for the elements that snow lies on.
        if (!rootMargin) tellInView = (isIntersecting) => callback([{ isIntersecting }])
      }
      observe() {}
      disconnect() {}
    },
  )
})

const HOLDS = {
  'reduced-motion': (on) => Object.assign(media, { matches: on }).dispatchEvent(new Event('change')),
  visitor: (on) => (BubbleEffect.enabled = !on),
  hidden(on) {
    vi.spyOn(document, 'hidden', 'get').mockReturnValue(on)
    document.dispatchEvent(new Event('visibilitychange'))
  },
  offscreen: (on) => tellInView(!on),
}

describe.each(Object.entries(DENSITIES))('%s', (name, density) => {
  const start = (options) => new BubbleEffect({ preset: presets[name], seed: 1, ...options })

  it.each([
    [390, 844],
    [3840, 2160],
  ])('shows at once all over %i × %i px, at its density', (right, bottom) => {
    const layer = play(layerOf(presets[name]()), 0, 60, undefined, {
      area: { left: 0, top: 0, right, bottom },
    })
    const shown = [...layer.pool].filter(({ opacity }) => opacity > 0.5)
    const quarters = new Set(shown.map(({ x, y }) => `${x > right / 2} ${y > bottom / 2}`))
    expect(layer.pool.count).toBe(Math.ceil((density * right * bottom) / 1e6))
    expect(shown.length).toBeGreaterThan(0.7 * layer.pool.count)
    expect(quarters.size).toBe(4)
  })

  it('is the same at 30 and 144 Hz', () => {
    const [slow, fast] = [30, 144].map((hz) => play(layerOf(presets[name]()), 5, hz))
    expect(widestGap(slow, fast)).toBeLessThan(2)
  })

  it('takes a density, and gets no more from the pointer', () => {
    const effect = start({ preset: presets[name]({ density: 50 }) })
    frame()
    move(10, 10)
    click(900, 700)
    advance(0.1)
    expect(effect.count).toBe(Math.ceil((50 * innerWidth * innerHeight) / 1e6))
    expect(() => presets[name]({ density: 'thick' })).toThrow(/density must be a number/)
  })

  it('runs out after stop, and fills again on start', () => {
    const effect = start()
    advance(0.5)
    const full = effect.count
    effect.stop()
    advance(3, 20)
    expect(effect.count).toBeGreaterThan(0)
    expect(effect.count).toBeLessThan(full)
    advance(11, 20)
    expect([effect.count, pendingFrames()]).toEqual([0, 0])
    effect.start()
    frame()
    expect(effect.count).toBe(full)
  })

  it.each(Object.keys(HOLDS))('makes no frames while %s, and comes back by itself', (reason) => {
    const effect = start(reason === 'offscreen' ? { element: wrapper() } : {})
    advance(0.2)
    const full = effect.count
    HOLDS[reason](true)
    frame()
    expect([effect.pausedBy, pendingFrames()]).toEqual([[reason], 0])
    if (reason === 'visitor' || reason === 'reduced-motion') expect(effect.count).toBe(0)
    HOLDS[reason](false)
    advance(0.2)
    const before = positions(effect)
    frame()
    expect(full).toBeGreaterThan(20)
    expect(effect.count).toBe(full)
    expect(positions(effect)).not.toEqual(before)
  })
})

/** jsdom lays nothing out. */
function wrapper() {
  const element = add('div')
  for (const side of ['clientWidth', 'offsetWidth', 'clientHeight', 'offsetHeight'])
    vi.spyOn(element, side, 'get').mockReturnValue(700)
  element.getBoundingClientRect = () => new DOMRect(0, 0, 700, 700)
  return element
}

describe('under a resting pointer', () => {
  const within = (name, radius, pathAt) =>
    spots(play(layerOf(presets[name]({ density: 2000 })), 2, 30, pathAt)).filter(
      (spot) => distance(spot, [500, 400]) < radius,
    ).length

  it.each([
    ['snowfall', 60],
    ['petals', 60],
    ['fireflies', 60],
    ['fizz', 20],
  ])('%s leaves %i px clear', (name, radius) => {
    expect(within(name, radius)).toBeGreaterThan(0)
    expect(within(name, radius, () => [500, 400])).toBe(0)
  })

  it('constellation reaches for it', () => {
    const { lines } = play(layerOf(presets.constellation()), 0, 60, () => [500, 400]).behaviors
    expect(lines.all.filter(({ x2, y2 }) => x2 === 500 && y2 === 400).length).toBeGreaterThan(2)
  })
})

it('snow falls faster the larger it is, and only the nearest flakes are crystals', () => {
  const flakes = [...play(layerOf(presets.snowfall()), 1).pool].sort((a, b) => a.vy - b.vy)
  const sizes = flakes.map(({ size }) => size)
  expect(sizes).toEqual(sizes.toSorted((a, b) => a - b))
  expect(sizes.at(-1)).toBeGreaterThan(4 * sizes[0])
  expect(flakes.map(({ shape }) => (shape === 'circle' ? '.' : '*')).join('')).toMatch(/^\.{150,}\*{20,}$/)
})

it.each([[{ angle: 120 }], [{ angle: [235, 250] }], [{ gravity: 30 }], [{ drag: 0.3 }]])(
  'snow keeps its sizes and its crystals with %j',
  (options) => {
    const flakes = [...play(layerOf({ ...presets.snowfall(), ...options }), 2, 10).pool]
    const crystals = flakes.filter(({ shape }) => shape !== 'circle').length / flakes.length
    expect(Math.max(...flakes.map(({ size }) => size))).toBeGreaterThan(16)
    expect([crystals > 0.1, crystals < 0.3]).toEqual([true, true])
  },
)

it('snow leaves alone the particles of the preset before it', () => {
  const layer = layerOf(presets.hearts())
  layer.emit(500, 400, 5)
  const looks = () => [...layer.pool].slice(0, 5).map(({ size, shape }) => [size, shape])
  const before = looks()
  layer.configure(layerOf(presets.snowfall()).settings)
  play(layer, 0.2)
  expect(looks()).toEqual(before)
})

describe.each(['snowfall', 'petals', 'confettiRain'])('wind in %s', (name) => {
  /** The mean speed to the right in each tenth of a second, once the area is full. */
  function drifts(wind) {
    const layer = play(layerOf(presets[name]({ wind })), 4, 10)
    return Array.from({ length: 120 }, () => {
      const before = new Map([...layer.pool].map(({ seed, x }) => [seed, x]))
      const shifts = [...play(layer, 0.1, 10).pool].map(({ seed, x }) => x - before.get(seed))
      const plain = shifts.filter((shift) => Math.abs(shift) < 200)
      return (10 * plain.reduce((sum, shift) => sum + shift)) / plain.length
    })
  }
  const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length

  it.each([200, -120])('blows at %i px/s on average, in gusts', (wind) => {
    const calm = mean(drifts(0))
    const shares = drifts(wind).map((drift) => (drift - calm) / wind)
    expect(Math.abs(mean(shares) - 1)).toBeLessThan(0.15)
    expect(Math.max(...shares) - Math.min(...shares)).toBeGreaterThan(0.5)
  })

  it('leaves no side bare, and is the same at 30 and 144 Hz', () => {
    const [slow, fast] = [30, 144].map((hz) => play(layerOf(presets[name]({ wind: 300 })), 5, hz))
    const windward = spots(slow).filter(([x]) => x < 250).length / slow.pool.count
    expect(Math.abs(windward - 0.25)).toBeLessThan(0.1)
    // One that is just leaving at a side may be back at the other.
    const twins = spots(fast)
    const strays = spots(slow).filter((spot) => twins.every((twin) => distance(spot, twin) > 12))
    expect(strays.length / slow.pool.count).toBeLessThan(0.05)
  })
})
