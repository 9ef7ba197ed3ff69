import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { ease, elasticOut, fadeOut, moveBy, rotateBy, scaleTo, spawn } from '../../src/actions/index'
import { ParticlePool } from '../../src/index'
import { frameOf, layerOf } from './layers'

describe('the pool', () => {
  it('matches a plain list under any calls, and never makes more particles than its capacity', () => {
    const calls = fc.array(
      fc.oneof(
        fc.record({ lifespan: fc.constantFrom(1, 2, 5, Infinity) }),
        fc.record({ dt: fc.constantFrom(0, 1) }),
      ),
      { maxLength: 150, size: 'max' },
    )
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 12 }), calls, (capacity, script) => {
        const pool = new ParticlePool(capacity)
        const made = new Set()
        let model = []
        script.forEach(({ lifespan, dt }, id) => {
          if (lifespan) {
            made.add(Object.assign(pool.spawn(id, 0), { lifespan }))
            const oldestMortal = model.findIndex(({ left }) => left < Infinity)
            if (model.length === capacity) model = oldestMortal < 0 ? null : model.toSpliced(oldestMortal, 1)
            // With none but endless ones, any of them may go.
            model ??= [...pool].slice(0, -1).map(({ x }) => ({ id: x, left: Infinity }))
            model.push({ id, left: lifespan })
          } else {
            pool.update(dt)
            model = model.filter((entry) => (entry.left -= dt) > 0)
          }
          expect([...pool].map(({ x }) => x).sort()).toEqual(model.map((entry) => entry.id).sort())
          const mortals = [...pool].filter((particle) => particle.lifespan < Infinity).map(({ x }) => x)
          expect(mortals).toEqual(model.filter(({ left }) => left < Infinity).map((entry) => entry.id))
        })
        expect(made.size).toBeLessThanOrEqual(capacity)
      }),
    )
  })

  it('keeps the newest when its capacity is lowered', () => {
    const pool = new ParticlePool(3)
    for (const x of [1, 2, 3, 4]) pool.spawn(x, 0)
    pool.capacity = 2
    expect([...pool].map(({ x }) => x)).toEqual([3, 4])
    expect(() => new ParticlePool(0)).toThrow(RangeError)
  })
})

describe('motion', () => {
  function fly(settings, seconds, hz) {
    const still = { lifespan: 2, speed: 0, angle: 90, gravity: 0, wobble: 0, life: scaleTo(1, 1) }
    const layer = layerOf({ ...still, ...settings })
    layer.emit(0, 0, 1)
    const [particle] = layer.pool
    for (let frame = 0; frame < seconds * hz; frame++) layer.step(frameOf({ dt: 1 / hz }))
    return particle
  }

  it.each([10, 60, 144])('follows the closed form of gravity and drag at %i Hz', (hz) => {
    const { x, y } = fly({ speed: [100, 100], gravity: 50, drag: 2 }, 1, hz)
    expect(x).toBeCloseTo(50 * (1 - Math.exp(-2)), 6)
    expect(y).toBeCloseTo(25 - 12.5 * (1 - Math.exp(-2)), 6)
  })

  it('stretches the life action over the lifespan, on top of its own motion', () => {
    const life = spawn(moveBy(7, 40, 0), rotateBy(7, 90), fadeOut(7), ease(scaleTo(7, 2), elasticOut))
    const particle = fly({ life, speed: [10, 10], spin: [20, 20] }, 0.5, 60)
    expect([particle.x, particle.rotation, particle.opacity, particle.scale]).toEqual(
      [15, 32.5, 0.75, 1 + elasticOut(0.25)].map((value) => expect.closeTo(value, 3)),
    )
  })
})
