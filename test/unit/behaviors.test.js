import fc from 'fast-check'
import { describe, expect, it, vi } from 'vitest'
import * as behaviors from '../../src/behaviors/index'
import { FlowField } from '../../src/behaviors/swirl-field'
import { distance, frameOf, layerOf, play, spots, sweep, widestGap } from './layers'

const { connect, pop, repel, shower, swirl } = behaviors
const STILL = { trail: false, burst: 0, speed: 0, gravity: 0, wobble: 0, size: 4, lifespan: 30 }
const HOLD = { duration: 1, start: () => () => {} }

function layerWith(behavior, points, options) {
  const layer = layerOf({ ...STILL, life: HOLD, behavior, ...options })
  for (const [x, y] of points) layer.emit(x, y, 1)
  return layer
}

/** 1,200 points over the area, 25 px apart. */
const GRID = Array.from({ length: 1200 }, (_, index) => [
  12 + (index % 40) * 25,
  37 + Math.floor(index / 40) * 25,
])
const CENTRE = [500, 400]
const linesOf = ({ behaviors: { lines } }) => lines.all.slice(0, lines.count)
const shifts = (layer) => spots(layer).map((spot, index) => distance(spot, GRID[index]))

describe('repel', () => {
  it.each([40, 100, 250])('clears a circle of %i px, leaves the rest alone', (radius) => {
    const layer = play(layerWith(repel({ radius }), GRID), 2, 60, () => CENTRE)
    spots(layer).forEach((spot, index) => {
      if (distance(GRID[index], CENTRE) >= radius) expect(spot).toEqual(GRID[index])
      else expect(distance(spot, CENTRE)).toBeCloseTo(radius, 0)
    })
    const before = spots(layer)
    expect(spots(play(layer, 1, 60, () => CENTRE))).toEqual(before.map(([x, y]) => near(x, y)))
  })

  it('attracts with a negative strength, and does nothing with none', () => {
    const after = (strength) =>
      spots(play(layerWith(repel({ strength }), [[560, 400]]), 2, 60, () => CENTRE))[0]
    expect(distance(after(-1), CENTRE)).toBeLessThan(2)
    expect(after(0)).toEqual([560, 400])
  })

  it('moves a particle that is right under the pointer', () => {
    const layer = play(layerWith(repel(), [CENTRE]), 2, 60, () => CENTRE)
    expect(distance(spots(layer)[0], CENTRE)).toBeCloseTo(100, 0)
  })

  it('parts what a pointer crosses within one frame', () => {
    const layer = play(layerWith(repel(), [[500, 410]]), 1, 60, sweep([0, 400], [1000, 400], 1 / 60))
    expect(spots(layer)[0][1]).toBeGreaterThan(440)
  })
})

function near(x, y) {
  return [expect.closeTo(x, 1), expect.closeTo(y, 1)]
}

describe('pop', () => {
  it('removes what the pointer touches, however fast, and nothing else', () => {
    const layer = play(layerWith(pop({ radius: 30 }), GRID), 0.1, 30, sweep([0, 400], [1000, 400], 1 / 30))
    expect(spots(layer)).toEqual(GRID.filter(([, y]) => Math.abs(y - 400) >= 32))
    expect(layer.pool.count).toBe(GRID.length - 80)
  })

  it('measures to the rim, and takes a tap', () => {
    const left = (size) => {
      const layer = layerWith(pop({ radius: 10 }), [[540, 400]], { size })
      layer.step(frameOf({ taps: [{ x: 500, y: 400 }] }))
      return layer.pool.count
    }
    expect([left(58), left(62)]).toEqual([1, 0])
  })

  it('shows a splash that widens round the place, and then sleeps', () => {
    const layer = layerWith(pop(), [CENTRE])
    const reach = () => Math.max(...linesOf(layer).map(({ x2, y2 }) => distance([x2, y2], CENTRE)))
    expect(layer.step(frameOf({ pointer: { x: 505, y: 400 } }))).toBe(true)
    const first = reach()
    expect([layer.pool.count, layer.behaviors.lines.count]).toEqual([0, 10])
    play(layer, 0.2)
    expect(reach()).toBeGreaterThan(first + 5)
    expect(reach()).toBeLessThan(20)
    play(layer, 0.3)
    expect([layer.step(frameOf()), layer.behaviors.lines.count]).toEqual([false, 0])
  })

  it('spares the trail that the pointer is making, until it comes back', () => {
    const path = sweep([100, 400], [500, 400], 0.4)
    const [plain, popping] = [undefined, pop()].map((behavior) =>
      play(layerWith(behavior, [], { trail: true, spacing: 10 }), 1, 60, path),
    )
    expect(popping.pool.count).toBeGreaterThan(35)
    expect(spots(popping)).toEqual(spots(plain))
    popping.configure({ ...popping.settings, trail: false })
    expect(play(popping, 0.5, 60, path).pool.count).toBe(0)
  })
})

describe('swirl', () => {
  const path = sweep([200, 400], [800, 400], 0.5)

  it('goes on moving the particles that the pointer has left, and no others', () => {
    const layer = play(layerWith(swirl(), GRID), 0.6, 60, path)
    const before = spots(layer)
    const moved = spots(play(layer, 0.5)).filter((spot, index) => distance(spot, before[index]) > 20)
    expect(moved.length).toBeGreaterThan(60)
    expect(shifts(layer).filter((shift, index) => shift && Math.abs(GRID[index][1] - 400) > 300)).toEqual([])
  })

  it('dies down', () => {
    const layer = play(layerWith(swirl(), GRID), 3.6, 60, path)
    const before = spots(layer)
    expect(spots(play(layer, 0.5))).toEqual(before)
  })

  it.each([
    [1, 1],
    [-1, -1],
    [0, 0],
  ])('turns a particle round a tap, at strength %i, and keeps its distance', (strength, side) => {
    const layer = layerWith(swirl({ strength }), [[520, 400]])
    layer.step(frameOf({ taps: [{ x: 500, y: 400 }] }))
    const [spot] = spots(play(layer, 0.4))
    expect(Math.sign(Math.trunc((spot[1] - 400) / 10))).toBe(side)
    expect(distance(spot, CENTRE)).toBeCloseTo(20, 0)
  })

  it('looks at each particle once in a frame, however long that is', () => {
    const looksIn = (dt) => {
      const layer = play(layerWith(swirl(), GRID), 0.5, 60, path)
      const at = vi.spyOn(layer.pool, 'at')
      layer.step(frameOf({ dt }))
      return at.mock.calls.length
    }
    expect([looksIn(1 / 30), looksIn(0.1)]).toEqual([looksIn(1 / 60), looksIn(1 / 60)])
  })

  it('carries a crowd as it does a few, from far fewer samples of the flow', () => {
    const crowd = layerWith(swirl(), Array(14).fill(GRID).flat(), { maxParticles: 20000 })
    const few = spots(play(layerWith(swirl(), GRID), 0.5, 30, path))
    const gaps = spots(play(crowd, 0.5, 30, path)).map((spot, index) => distance(spot, few[index % 1200]))
    expect(Math.max(...gaps)).toBeLessThan(12)
    const sample = vi.spyOn(FlowField.prototype, 'sample')
    crowd.step(frameOf())
    expect(sample.mock.calls.length).toBeLessThan(crowd.pool.count / 3)
  })

  it('reaches further with a larger size', () => {
    const stirred = (size) =>
      shifts(play(layerWith(swirl({ size }), GRID), 1, 60, path)).filter((shift) => shift > 5).length
    expect(stirred(72)).toBeGreaterThan(2 * stirred(24))
  })
})

describe('connect', () => {
  const inside = (most) => fc.integer({ min: 20, max: most - 20 })

  it('draws one line between every two neighbours, and no other', () => {
    const clouds = fc.array(fc.tuple(inside(1000), inside(800)), { maxLength: 12 })
    const name = (...ends) => ends.map(String).sort().join(' ')
    fc.assert(
      fc.property(clouds, fc.integer({ min: 1, max: 600 }), (points, reach) => {
        const layer = play(layerWith(connect({ distance: reach }), points), 0)
        const pairs = points.flatMap((point, index) =>
          points
            .slice(0, index)
            .flatMap((other) => (distance(point, other) < reach ? name(point, other) : [])),
        )
        const drawn = linesOf(layer).map(({ x1, y1, x2, y2 }) => name([x1, y1], [x2, y2]))
        expect(drawn.sort()).toEqual(pairs.sort())
      }),
    )
  })

  it('joins the pointer too, more faintly the further it is', () => {
    const linesAt = (gap) => linesOf(play(layerWith(connect(), [CENTRE]), 0, 60, () => [500 + gap, 400]))
    expect(linesAt(60)).toMatchObject([{ x1: 500, y1: 400, x2: 560, y2: 400, opacity: 0.75 }])
    expect(linesAt(118)[0].opacity).toBeLessThan(0.05)
    expect(linesAt(121)).toEqual([])
  })

  it.each([
    ['spread out', (index) => [(index % 100) * 150, Math.floor(index / 100) * 150]],
    ['in one heap', () => [-50, -50]],
  ])('looks at a bounded number of others for each of 8,000 particles %s', (_, pointAt) => {
    const points = Array.from({ length: 8000 }, (_, index) => pointAt(index))
    const layer = layerWith(connect(), points, { maxParticles: 8000 })
    const { at } = layer.pool
    let looks = 0
    layer.pool.at = (index) => (looks++, at.call(layer.pool, index))
    layer.step(frameOf())
    expect(looks).toBeLessThan(20 * points.length)
  })

  it.each([1, 30, 10000])('bounds its work on 50,000 particles out of view at a distance of %i', (reach) => {
    const points = Array.from({ length: 50000 }, (_, index) => [-(index % 997), -(index % 389)])
    const layer = layerWith(connect({ distance: reach }), points, { maxParticles: 50000 })
    const { at } = layer.pool
    let looks = 0
    layer.pool.at = (index) => (looks++, at.call(layer.pool, index))
    layer.step(frameOf())
    expect(looks).toBeLessThan(4 * points.length)
  })
})

describe('together', () => {
  const path = sweep([200, 300], [800, 500], 0.5)
  const WEATHER = { ...STILL, speed: [40, 90], angle: [160, 200], lifespan: [2, 9] }
  // Without a page, there is nothing to settle on.
  const names = Object.keys(behaviors).filter((name) => name !== 'settle')
  const subsets = names.reduce((sets, name) => sets.flatMap((set) => [set, [...set, name]]), [[]]).slice(1)

  it.each(subsets.map((set) => [set.join(' + '), set]))('%s repeats with a seed, and runs out', (_, set) => {
    const error = vi.spyOn(console, 'error')
    const [first, again, other] = [1, 1, 2].map((seed) => {
      const behavior = set.map((name) => behaviors[name]())
      return play(layerOf({ ...WEATHER, trail: true, behavior }, seed), 1, 30, path)
    })
    expect(first.pool.count).toBeGreaterThan(set.includes('shower') ? 100 : 20)
    expect(spots(first).flat().every(Number.isFinite)).toBe(true)
    expect([spots(again), linesOf(again)]).toEqual([spots(first), linesOf(first)])
    expect(spots(other)).not.toEqual(spots(first))
    first.stop()
    play(first, 9, 10)
    expect([first.step(frameOf()), first.pool.count, first.behaviors.lines.count]).toEqual([false, 0, 0])
    expect(error).not.toHaveBeenCalled()
  })

  it.each([
    ['repel', 6],
    ['swirl', 6],
    ['pop', 0.001],
  ])('%s does the same at 30 and 144 Hz, within %d px', (name, tolerance) => {
    const [slow, fast] = [30, 144].map((hz) => play(layerWith(behaviors[name](), GRID), 1, hz, path))
    expect(spots(slow)).not.toEqual(GRID)
    expect(widestGap(slow, fast)).toBeLessThan(tolerance)
  })

  it.each(['top', 'bottom', 'anywhere'])('a shower from %s is the same at 30 and 144 Hz', (from) => {
    const [slow, fast] = [30, 144].map((hz) =>
      play(layerOf({ ...WEATHER, behavior: [shower({ from }), connect()] }), 6, hz),
    )
    expect(widestGap(slow, fast)).toBeLessThan(0.5)
    expect(slow.behaviors.lines.count).toBeGreaterThan(50)
    expect(fast.behaviors.lines.count).toBe(slow.behaviors.lines.count)
  })

  it.each(['repel', 'pop', 'swirl', 'connect'])('%s sleeps once the last particle has gone', (name) => {
    const layer = play(layerOf({ behavior: behaviors[name](), lifespan: 1 }), 0.5, 60, path)
    expect(layer.step(frameOf())).toBe(true)
    play(layer, 1.5)
    expect([layer.step(frameOf({ pointer: { x: 5, y: 5 } })), layer.behaviors.lines.count]).toEqual([
      false,
      0,
    ])
  })
})

it.each([
  ['shower', { density: -1 }, /density must be a number from 0 to 100000; got -1/],
  ['shower', { from: 'left' }, /from must be one of top, bottom, anywhere; got .left/],
  ['shower', { filled: 'half' }, /filled must be one of true, false/],
  ['repel', { radius: 0 }, /radius must be a number from 1 to 10000 px/],
  ['repel', { strength: NaN }, /strength must be/],
  ['pop', { radius: 'big' }, /radius must be/],
  ['pop', 20, /settings must be an object; got 20/],
  ['swirl', { size: Infinity }, /size must be/],
  ['swirl', { radius: 5 }, /unknown setting radius; known are size, strength/],
  ['settle', { selector: 5 }, /selector must be a selector; got 5/],
  ['connect', { distance: null }, /distance must be/],
])('%s refuses %o by name', (name, settings, message) => {
  expect(() => behaviors[name](settings)).toThrow(message)
})
