import { describe, expect, it } from 'vitest'
import { shower } from '../../src/behaviors/index'
import { frameOf, layerOf, layerSettings, play, spots } from './layers'

const SNOW = { trail: false, speed: [40, 90], angle: [170, 190], gravity: 0, size: 4, lifespan: [8, 13] }
const weather = (settings, options) => layerOf({ ...SNOW, behavior: shower(settings), ...options })
const areaOf = (width, height, top = 0) => ({ left: 0, top, right: width, bottom: top + height })
const playIn = (area, layer, seconds) => play(layer, seconds, 10, undefined, { area })

/** The particles in each ninth of an area, as shares of an even spread. */
function spread(layer, { top, right, bottom }) {
  const counts = Array(9).fill(0)
  for (const [x, y] of spots(layer)) {
    const [column, row] = [x / right, (y - top) / (bottom - top)].map((share) => Math.floor(3 * share))
    if (column >= 0 && column < 3 && row >= 0 && row < 3) counts[3 * row + column]++
  }
  return counts.map((count) => (9 * count) / layer.pool.count)
}

function expectCovered(layer, area) {
  expect(Math.min(...spread(layer, area))).toBeGreaterThan(0.5)
  expect(Math.max(...spread(layer, area))).toBeLessThan(1.6)
}

describe.each(['top', 'bottom', 'anywhere'])('from %s', (from) => {
  it.each([
    ['a phone', 360, 740, 2000],
    ['a wide screen', 2560, 1080, 300],
    ['a banner', 1200, 200, 2000],
  ])('covers %s from the first frame on, at the density given', (_, width, height, density) => {
    const area = areaOf(width, height)
    const layer = weather({ from, density })
    for (const seconds of [0, 4, 12]) {
      playIn(area, layer, seconds)
      expect(layer.pool.count).toBe(Math.ceil((density * width * height) / 1e6))
      expectCovered(layer, area)
    }
  })

  it('follows a resize and a scroll', () => {
    const layer = weather({ from, density: 600 })
    for (const area of [areaOf(500, 500), areaOf(1500, 1000), areaOf(1500, 1000, 700), areaOf(500, 600)]) {
      playIn(area, layer, 0.1)
      expect(layer.pool.count).toBe((600 * area.right * (area.bottom - area.top)) / 1e6)
      expectCovered(layer, area)
    }
  })
})

it.each([
  ['top', 1, {}],
  ['bottom', -1, {}],
  ['top', 1, { speed: undefined, angle: undefined, gravity: undefined, lifespan: undefined }],
])('from %s, it moves away from that edge, whichever way the options point', (from, heading, options) => {
  const layer = play(weather({ from, density: 500 }, options), 6, 20)
  expect([...layer.pool].filter(({ vy }) => vy * heading <= 0)).toEqual([])
  expectCovered(layer, areaOf(1000, 800))
})

it('lets a particle that can cross the area come in unseen', () => {
  const layer = play(weather({}, { lifespan: 30 }), 0)
  const seen = new Set([...layer.pool].map(({ seed }) => seed))
  for (let left = 600; left; left--) {
    layer.step(frameOf())
    for (const { seed, y } of layer.pool) if (!seen.has(seed) && seen.add(seed)) expect(y).toBeLessThan(0)
  }
  expect(seen.size).toBeGreaterThan(120)
})

it('keeps within maxParticles, and sleeps with no density or no area', () => {
  expect(play(weather({ density: 1e5 }, { maxParticles: 50 }), 1).pool.count).toBe(50)
  expect(weather({ density: 0 }).step(frameOf())).toBe(false)
  expect(weather().step(frameOf({ area: areaOf(0, 0) }))).toBe(false)
})

it('goes on under equal settings, and hands over to new ones', () => {
  const layer = play(weather({ density: 100 }), 1)
  const before = spots(layer)
  layer.configure(layerSettings({ ...SNOW, size: 4, spin: 5, behavior: shower({ density: 100 }) }))
  expect(spots(play(layer, 0))).toEqual(before)
  layer.configure(layerSettings({ ...SNOW, behavior: shower({ density: 50 }) }))
  expect(play(layer, 0.6).pool.count).toBe(40)
})

describe('filled: false', () => {
  it.each([
    ['top', 0],
    ['bottom', 800],
  ])('starts empty, and comes in at the %s until the area is full', (from, edge) => {
    const layer = weather({ from, density: 500, filled: false }, { lifespan: 30 })
    expect([layer.step(frameOf({ dt: 0 })), layer.pool.count]).toEqual([true, 0])
    play(layer, 2, 10)
    expect(layer.pool.count).toBeCloseTo((400 * 2 * 65) / 800, -1)
    expect(Math.max(...spots(layer).map(([, y]) => Math.abs(y - edge)))).toBeLessThan(180)
    expect(play(layer, 25, 10).pool.count).toBe(400)
    expectCovered(layer, areaOf(1000, 800))
  })

  it('fills by degrees from anywhere', () => {
    const layer = weather({ from: 'anywhere', filled: false })
    expect([0, 4.05, 5].map((seconds) => play(layer, seconds, 20).pool.count)).toEqual([0, 40, 80])
  })

  it('comes in at the edge again after a stop, but does not start over for a new density', () => {
    const layer = play(weather({ filled: false }), 15, 10)
    layer.configure(layerSettings({ ...SNOW, behavior: shower({ density: 50, filled: false }) }))
    expect(play(layer, 0.6).pool.count).toBe(40)
    layer.stop()
    const left = play(layer, 6, 10).pool.count
    layer.start()
    expect(left).toBeLessThan(30)
    expect(play(layer, 0.1, 10).pool.count).toBeLessThan(left + 3)
  })
})
