// The simulation on its own, in Node, on frames written by hand.
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { contains } from '../../src/basics/box'
import { cutRealStroke, cutStroke } from '../../src/simulation/cut-strokes'
import { frameOf, layerOf, layerSettings, play, strokeOf } from './layers'

const STILL = { speed: 0, gravity: 0, wobble: 0, lifespan: 10 }
const each = (layer, read) => [...layer.pool].map(read)
const deepFreeze = (value) => {
  for (const inner of Object.values(value)) if (inner && typeof inner === 'object') deepFreeze(inner)
  return Object.freeze(value)
}
/** A follower of three kept particles. */
const keeper = ({ keep }) => {
  for (const x of [1, 2, 3]) keep(x, 0)
  return () => false
}

it('steps on a frame with no page, changes neither that nor its settings, and says when all is still', () => {
  const layer = layerOf({ ...STILL, spacing: 10, burst: 2, lifespan: 1 })
  deepFreeze(layer.settings)
  const frame = deepFreeze({
    dt: 0,
    area: { left: 0, top: 0, right: 100, bottom: 100 },
    pointer: { x: 25, y: 5, active: true, down: false, touch: false, vx: 0, vy: 0, over: null },
    strokes: [
      { id: 1, from: { x: 0, y: 5 }, to: { x: 25, y: 5 }, first: true, start: 0, end: 1, vx: 0, vy: 0 },
    ],
    taps: [{ x: 70, y: 80 }],
  })
  expect(typeof document).toBe('undefined')
  expect(layer.step(frame)).toBe(true)
  expect(each(layer, ({ x, y }) => `${x},${y}`)).toEqual(['0,5', '10,5', '20,5', '70,80', '70,80'])
  expect([layer.step(frameOf({ dt: 0.9 })), layer.step(frameOf({ dt: 0.2 }))]).toEqual([true, false])
})

it('gives the same particles at 30 and 144 Hz, early and late', () => {
  const [slow, fast] = [30, 144].map((hz) => {
    const options = { drag: 1, spin: [-90, 90], scatter: 9, inherit: 0.3, lifespan: [3, 4] }
    const layer = play(layerOf(options, 7), 2, hz, (time) => [time * 301, 50])
    return each(layer, ({ x, y, rotation, lifespan }) => [x, y, rotation, lifespan]).flat()
  })
  expect(slow).toHaveLength(51 * 4)
  expect(fast).toEqual(slow.map((value) => expect.closeTo(value, 5)))
})

describe('new options', () => {
  it('leave the turn of shapes and colours alone, unless those are what changed', () => {
    const options = { shape: { text: 'hello' }, colors: ['red', 'blue'], colorMode: 'cycle' }
    const layer = layerOf(options)
    for (let gravity = 0; gravity < 5; gravity++) {
      layer.configure(layerSettings({ ...options, gravity }))
      layer.emit(0, 0, 1)
    }
    layer.emit(0, 0, 1)
    layer.configure(layerSettings({ ...options, shape: { text: 'xyz' } }))
    layer.emit(0, 0, 1)
    expect(each(layer, ({ shape }) => shape.text).join('')).toBe('hellohx')
    expect(each(layer, ({ color }) => color)).toEqual([0, 1, 0, 1, 0, 1, 0])
  })

  it("keep a follower's size, unless that is what changed", () => {
    const options = { behavior: keeper, size: [5, 50] }
    const layer = layerOf(options)
    const sizesWith = (more) => {
      layer.configure(layerSettings({ ...options, ...more }))
      layer.step(frameOf({ pointer: {} }))
      return each(layer, ({ size }) => size)
    }
    const sizes = sizesWith({})
    expect(new Set(sizes).size).toBe(3)
    expect(sizesWith({ gravity: 5 })).toEqual(sizes)
    expect(sizesWith({ size: 70 })).toEqual([70, 70, 70])
  })

  it('do not bend the course of a particle in flight', () => {
    const layer = layerOf(STILL)
    layer.emit(0, 0, 1)
    layer.configure(layerSettings({ ...STILL, gravity: 200 }))
    layer.emit(0, 0, 1)
    layer.step(frameOf({ dt: 1 }))
    expect(each(layer, ({ y }) => y)).toEqual([0, 100])
  })
})

it.each([
  [3, [1, 2, 3]],
  [5, [1, 2, 3, 99, 99]],
])('takes no kept particle from a pool of %i that is full', (maxParticles, xs) => {
  const layer = layerOf({ ...STILL, behavior: keeper, maxParticles })
  layer.step(frameOf({ pointer: {} }))
  for (let call = 0; call < 4; call++) layer.emit(99, 0, 10)
  expect(each(layer, ({ x }) => x).sort()).toEqual(xs)
})

describe('the look options', () => {
  const sweep = (options) => {
    const layer = layerOf({ ...STILL, spacing: 1, ...options })
    layer.step(frameOf({ dt: 0, strokes: [strokeOf([0, 0], [500, 0], { vx: 400, vy: -200 })] }))
    return layer
  }

  it("inherit a share of the pointer's velocity", () => {
    expect(sweep({ inherit: 0.25 }).pool.at(9)).toMatchObject({ vx: 100, vy: -50 })
  })

  it('scatter so far from the path, and no further', () => {
    const ys = each(sweep({ scatter: 8 }), ({ y }) => y)
    expect([Math.min(...ys), Math.max(...ys)].map((y) => Math.ceil(Math.abs(y)))).toEqual([8, 8])
  })

  it('orient a particle as its course bends', () => {
    const layer = layerOf({ ...STILL, orient: true, angle: 90, speed: 100, gravity: 100 })
    layer.emit(0, 0, 1)
    expect(layer.pool.at(0).rotation).toBeCloseTo(90)
    layer.step(frameOf({ dt: 1 }))
    expect(layer.pool.at(0).rotation).toBeCloseTo(135)
  })

  it('drift through the colours with time, and not with the count', () => {
    const layer = layerOf({ ...STILL, colors: ['red', 'lime', 'blue'], colorMode: 'drift' })
    for (let round = 0; round < 3; round++) {
      layer.emit(0, 0, 2)
      layer.step(frameOf({ dt: 1.6 }))
    }
    expect(each(layer, ({ color }) => color)).toEqual([0, 0, 2, 2, 1, 1])
  })
})

it('spaces a trail evenly however its path is cut up', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 0, max: 60 }), { maxLength: 20 }), (lengths) => {
      const layer = layerOf({ ...STILL, spacing: 7 })
      let x = 0
      for (const length of lengths) layer.step(frameOf({ strokes: [strokeOf([x, 0], [(x += length), 0])] }))
      const places = Array.from({ length: Math.floor(x / 7) }, (_, index) => (index + 1) * 7)
      expect(each(layer, ({ x }) => Math.round(x))).toEqual(places)
    }),
  )
})

it('makes only the end of a trail that is far too long for its pool', () => {
  const layer = layerOf({ ...STILL, spacing: 0.1, maxParticles: 10 })
  layer.step(frameOf({ strokes: [strokeOf([0, 0], [1e9, 0])] }))
  expect(each(layer, ({ x }) => x > 1e9 - 1.01)).toEqual(Array(10).fill(true))
})

describe('quiet zones', () => {
  it('take out of a stroke exactly what lies in them', () => {
    const place = fc.integer({ min: 0, max: 100 })
    const zone = fc
      .tuple(place, place, place, place)
      .map(([left, top, width, height]) => ({ left, top, right: left + width, bottom: top + height }))
    fc.assert(
      fc.property(fc.array(zone, { maxLength: 4 }), place, place, (zones, fromY, toY) => {
        const parts = cutStroke(strokeOf([-0.5, fromY], [200.5, toY]), zones)
        for (let share = Math.PI / 1000; share < 1; share += 0.02) {
          const isQuiet = zones.some((box) => contains(box, 201 * share - 0.5, fromY + (toY - fromY) * share))
          expect(parts.some(({ start, end }) => start <= share && share <= end)).toBe(!isQuiet)
        }
      }),
    )
  })

  it('do not count where a real pointer has shown them to be covered', () => {
    const zone = { left: 10, top: -5, right: 20, bottom: 5 }
    const ends = (to) => cutRealStroke(strokeOf([0, 0], [to, 0]), [zone]).map(({ to }) => Math.round(to.x))
    expect([ends(15), ends(30)]).toEqual([[15], [10, 30]])
  })
})
