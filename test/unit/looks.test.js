// What each of the livelier presets does, on a layer that is stepped by hand.
import { describe, expect, it } from 'vitest'
import * as presets from '../../src/presets/index'
import { distance, frameOf, layerOf, play, spots, sweep, widestGap } from './layers'

const path = sweep([100, 400], [900, 400], 0.5)
const swept = (name, seconds, hz) => play(layerOf(presets[name]()), seconds, hz, path)
const mean = (list, measure) => list.reduce((sum, item) => sum + measure(item), 0) / list.length
const span = (list, measure) => Math.max(...list.map(measure)) - Math.min(...list.map(measure))
const speedOf = ({ vx, vy }) => Math.hypot(vx, vy)

function tapped(options) {
  const layer = layerOf(options)
  layer.step(frameOf({ dt: 0, taps: [{ x: 0, y: 0 }] }))
  return layer
}

describe('at 30 and 144 Hz', () => {
  it.each(['comet', 'sparks', 'ripple'])('the trail of %s is the same', (name) => {
    expect(widestGap(swept(name, 2 / 3, 30), swept(name, 2 / 3, 144))).toBeLessThan(0.5)
  })

  it.each(['confetti', 'fireworks', 'words', 'stardust'])('a click of %s is the same', (name) => {
    const [slow, fast] = [30, 144].map((hz) => play(tapped(presets[name]()), 1, hz))
    expect(widestGap(slow, fast)).toBeLessThan(3)
  })

  it('stardust has the same curls', () => {
    const [slow, fast] = [30, 144].map((hz) => spots(swept('stardust', 1, hz)))
    expect(slow).toHaveLength(fast.length)
    expect(mean([...slow.keys()], (index) => distance(slow[index], fast[index]))).toBeLessThan(2)
  })
})

it('stardust leaves thousands of motes, in drifting hues, that curl on after the pointer has left', () => {
  const layer = swept('stardust', 1)
  const before = spots(layer)
  const motes = [...play(layer, 0.25).pool]
  expect(motes.length).toBeGreaterThan(5000)
  expect(
    mean([...motes.keys()], (index) => distance(before[index], [motes[index].x, motes[index].y])),
  ).toBeGreaterThan(12)
  expect(span(motes, ({ y }) => y)).toBeGreaterThan(120)
  expect(
    mean(motes.slice(-99), ({ color }) => color) - mean(motes.slice(0, 99), ({ color }) => color),
  ).toBeGreaterThan(0.5)
})

it('a comet has an unbroken tail that tapers from its head, and some dust beside it', () => {
  const particles = [...swept('comet', 0.5).pool]
  const tail = particles.filter(({ y }) => y === 400)
  const steps = tail.slice(1).map((next, index) => [next.x - tail[index].x, next.scale - tail[index].scale])
  expect(steps.filter(([gap, growth]) => gap > 1.51 || growth < 0)).toEqual([])
  expect(tail.at(-1).scale).toBeGreaterThan(4 * tail[0].scale)
  expect(particles.length - tail.length).toBeGreaterThan(30)
})

it('sparks are thrown with the pointer, and then fall', () => {
  const layer = swept('sparks', 0.5)
  expect(mean([...layer.pool].slice(-60), ({ vx }) => vx)).toBeGreaterThan(350)
  expect(mean([...play(layer, 0.5).pool], ({ vy }) => vy)).toBeGreaterThan(120)
})

it('a ripple widens in its place, and fades', () => {
  const layer = tapped(presets.ripple({ lifespan: 1 }))
  const [early, late] = [0.1, 0.7].map((seconds) => ({ ...play(layer, seconds).pool.at(0) }))
  expect([late.x, late.y]).toEqual([0, 0])
  expect(late.scale).toBeGreaterThan(2 * early.scale)
  expect(late.opacity).toBeLessThan(early.opacity / 4)
})

it.each([
  ['one two  three', ['one', 'two', 'three', 'one']],
  ['Well done, 1,000 thanks,', ['Well done', '1,000 thanks', 'Well done', '1,000 thanks']],
  ['富强、民主，文明', ['富强', '民主', '文明', '富强']],
  [
    ['a, b', 'c'],
    ['a, b', 'c', 'a, b', 'c'],
  ],
])('words floats up the next of %j at each click', (text, expected) => {
  const layer = play(layerOf(presets.words({ text })), 0.5, 60, path)
  for (let left = 4; left; left--) layer.step(frameOf({ taps: [{ x: 0, y: 0 }] }))
  expect([...layer.pool].map(({ shape }) => shape.text)).toEqual(expected)
})

it('confetti fills over 550 × 450 px, tumbles in four shapes, sinks slowly and fades', () => {
  const layer = play(tapped(presets.confetti()), 1.5)
  const pieces = [...layer.pool]
  expect(span(pieces, ({ x }) => x)).toBeGreaterThan(550)
  expect(span(pieces, ({ y }) => y)).toBeGreaterThan(450)
  expect(new Set(pieces.map(({ shape }) => shape)).size).toBe(4)
  expect(
    pieces.filter(({ flip, vy, opacity }) => !(flip > 0.5 && vy > 100 && vy < 150 && opacity === 1)),
  ).toEqual([])
  expect(mean([...play(layer, 2).pool], ({ opacity }) => opacity)).toBeLessThan(0.5)
})

it('confetti from the top of the view is seen at once', () => {
  const layer = layerOf(presets.confetti())
  layer.emit(500, 25, 100)
  expect([...play(layer, 0.3).pool].filter(({ y }) => y > 0).length).toBeGreaterThan(75)
})

it('fireworks are streaks that slow, droop, twinkle and cool', () => {
  const layer = tapped(presets.fireworks({ lifespan: 2 }))
  const born = [...layer.pool].map((spark) => ({ ...spark }))
  const sparks = [...play(layer, 1).pool]
  expect(layer.settings.stretch).toBeGreaterThan(0.1)
  expect(mean(sparks, speedOf)).toBeLessThan(mean(born, speedOf) / 4)
  expect(mean(sparks, ({ vy }) => vy)).toBeGreaterThan(30)
  expect(sparks.map(({ color }) => color)).toEqual(born.map(({ color }) => expect.closeTo(color + 1)))
  const blinks = Array.from({ length: 45 }, () => (play(layer, 1 / 60), sparks[0].opacity > 0.7 ? '*' : '.'))
  expect(blinks.join('')).toMatch(/(\.+\*+){3}/)
})

describe('ring', () => {
  const MOUSE = { x: 300, y: 200 }
  const box = (left, top, width, height) => ({ left, top, width, height })

  /** Steps until it sleeps, which it must within two seconds. */
  function settle(layer, pointer) {
    for (let left = 120; layer.step(frameOf({ pointer })); left--) expect(left).toBeGreaterThan(0)
    return layer
  }

  /** The dot's place, and the ring's centre and sides. */
  function measure({ pool }) {
    const loop = [...pool].filter(({ link }) => link)
    const dot = [...pool].find(({ link }) => !link)
    const [x, y] = [({ x }) => x, ({ y }) => y]
    const ring = [mean(loop, x), mean(loop, y), span(loop, x), span(loop, y)]
    return { dot: [dot.x, dot.y], ring: ring.map(Math.round) }
  }
  const settled = (pointer, options) =>
    settle(layerOf({ ...presets.ring(), ...options }), { ...MOUSE, ...pointer })

  it('comes to rest round the dot, at its size, with no frame loop', () => {
    expect(measure(settled())).toEqual({ dot: [300, 200], ring: [300, 200, 36, 36] })
    expect(measure(settled({}, { size: 60 })).ring).toEqual([300, 200, 60, 60])
  })

  it.each([30, 144])('lags by `lag` seconds at %i Hz, while the dot keeps up', (hz) => {
    const after = (lag) => measure(play(layerOf(presets.ring({ lag })), 1, hz, sweep([0, 0], [500, 0], 1)))
    expect(after(0.1).dot).toEqual([500, 0])
    expect([after(0.1).ring[0], after(0).ring[0]]).toEqual([450, 500])
  })

  it('grows round a button, swells over a large target, and tightens on a press', () => {
    const button = box(280, 180, 120, 40)
    expect(measure(settle(settled(), { ...MOUSE, over: button }))).toEqual({
      dot: [300, 200],
      ring: [340, 200, 136, 56],
    })
    expect(measure(settled({ over: box(0, 0, 900, 500) })).ring).toEqual([300, 200, 61, 61])
    expect(measure(settled({ down: true })).ring).toEqual([300, 200, 23, 23])
    expect(measure(settled({ over: button, down: true })).ring).toEqual([340, 200, 126, 46])
  })

  it('goes with the mouse, comes back where that does, and shows nothing to a finger', () => {
    const layer = settle(settled(), undefined)
    expect(layer.pool.count).toBe(0)
    layer.step(frameOf({ pointer: { x: 700, y: 50 } }))
    expect(measure(layer).ring).toEqual([700, 50, 36, 36])
    expect(settle(layer, { ...MOUSE, touch: true }).pool.count).toBe(0)
  })
})
