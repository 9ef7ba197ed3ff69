import { describe, expect, it } from 'vitest'
import { cannons, coins, confetti, confettiRain, stardust } from '../../src/presets/index'
import { layerOf, play, spots, widestGap } from './layers'

function thrown(preset, options, y = 400) {
  const layer = layerOf({ ...preset(), ...options })
  layer.emit(500, y, 200)
  return [...play(layer, 0).pool]
}
const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length

describe('what the caller gave', () => {
  it('confetti near the top showers down by its own angle, and by no other', () => {
    const rising = (options) => thrown(confetti, options, 180).filter(({ vy }) => vy < -500).length
    expect(rising()).toBe(0)
    expect(rising({ angle: [-180, 180] })).toBeGreaterThan(60)
    const velocities = (y) => thrown(confetti, { angle: [-180, 180] }, y).map(({ vx, vy }) => [vx, vy])
    expect(velocities(180)).toEqual(velocities(500))
  })

  it('confetti trims its discs only at its own size', () => {
    expect(Math.min(...thrown(confetti).map(({ size }) => size))).toBeLessThan(8)
    expect(new Set(thrown(confetti, { size: 20 }).map(({ size }) => size))).toEqual(new Set([20]))
  })

  it('stardust keeps to a speed and an angle', () => {
    for (const { vx, vy } of thrown(stardust, { speed: 200, angle: 90 }))
      expect([vx, vy]).toEqual([expect.closeTo(200), expect.closeTo(0)])
  })

  it('cannons keep to a speed and an angle, which the right one mirrors', () => {
    const { pool } = play(layerOf({ ...cannons(), speed: 500, angle: 90 }), 0)
    const shots = [...pool].map(({ x, y, vx, vy }) => [x, y, vx, vy].map(Math.round).join())
    expect(new Set(shots)).toEqual(new Set(['0,800,500,0', '1000,800,-500,0']))
  })

  it('coins leave other shapes alone', () => {
    const paths = thrown(coins, { shape: [{ path: 'M0 0H1V1Z' }, 'circle'] }).map(({ shape }) => shape.path)
    expect(paths.slice(0, 3)).toEqual(['M0 0H1V1Z', undefined, 'M0 0H1V1Z'])
  })
})

describe('cannons', () => {
  it.each([
    [390, 844],
    [1920, 1080],
    [600, 300],
  ])('meet in the upper half of %i × %i px, and stay in it', (right, bottom) => {
    const area = { left: 0, top: 0, right, bottom }
    const pieces = spots(play(layerOf(cannons()), 1, 30, undefined, { area }))
    const share = (test) => pieces.filter(([x, y]) => test(x / right, y / bottom)).length / pieces.length
    expect(share((x, y) => Math.abs(x - 0.5) < 0.15 && y < 0.6)).toBeGreaterThan(0.04)
    expect(share((x) => x < 0.5)).toBeCloseTo(0.5, 0.7)
    expect(share((x, y) => x > -0.02 && x < 1.02 && y > 0)).toBeGreaterThan(0.95)
  })

  it('rise into the upper half of a banner of 80 px', () => {
    const area = { left: 0, top: 0, right: 900, bottom: 80 }
    const heights = spots(play(layerOf(cannons()), 0.4, 30, undefined, { area })).map(([, y]) => y)
    expect(heights.filter((y) => y < 40).length / heights.length).toBeGreaterThan(0.15)
    expect(Math.min(...heights)).toBeGreaterThan(-10)
  })

  it('are the same at 30 and 144 Hz', () => {
    expect(widestGap(...[30, 144].map((hz) => play(layerOf(cannons()), 1.5, hz)))).toBeLessThan(1)
  })
})

it('confettiRain enters an empty area at the top, and fills it', () => {
  const layer = play(layerOf(confettiRain()), 0)
  expect(layer.pool.count).toBe(0)
  const depths = (seconds) => spots(play(layer, seconds, 20)).map(([, y]) => y)
  expect(Math.max(...depths(1))).toBeLessThan(380)
  expect(layer.pool.count).toBeGreaterThan(50)
  expect(Math.abs(mean(depths(6)) - 400)).toBeLessThan(50)
  expect(layer.pool.count).toBe(304)
})

it('a coin shows every side of itself in its flight', () => {
  const layer = layerOf(coins())
  layer.emit(0, 0, 1)
  const views = Array.from({ length: 55 }, () => play(layer, 1 / 60).pool.at(0).shape)
  expect(new Set(views).size).toBe(coins().shape.length)
})
