import fc from 'fast-check'
import { describe, expect, it, vi } from 'vitest'
import * as A from '../../src/actions/index'
import cases from '../fixtures/action-cases.json'

const FIELDS = ['x', 'y', 'scale', 'rotation', 'opacity']
const origin = () => ({ x: 0, y: 0, scale: 1, rotation: 0, opacity: 1 })
const curves = Object.keys(A).filter((name) =>
  /^(linear|(sine|quad|cubic|back|bounce|elastic)(In|Out|InOut))$/.test(name),
)

function build(tree) {
  if (Array.isArray(tree)) return A[tree[0]](...tree.slice(1).map(build))
  return typeof tree === 'string' ? A[tree] : tree
}

function play(action, steps, target = origin()) {
  const scheduler = new A.Scheduler()
  const playback = scheduler.run(target, action)
  for (const dt of steps) scheduler.update(dt)
  return Object.assign(target, { done: playback.done })
}

function expectPose(actual, expected, tolerance) {
  for (const field of FIELDS) expect(Math.abs(actual[field] - expected[field]), field).toBeLessThan(tolerance)
}

it.each(cases)('as recorded from Cocos: $name', ({ name, start, action, steps, states }) => {
  states.forEach((state, index) => {
    const pose = play(build(action), steps.slice(0, index + 1), { ...start })
    expectPose(pose, state, name.includes('zero-duration') ? 1e-4 : 1e-6)
    expect(pose.done).toBe(state.done)
  })
})

describe('combinators', () => {
  const step = A.moveBy(1, 100, 0)

  it('carry time over the rounds of a repeat', () => {
    expect(play(A.repeat(step, 3), [0.7, 0.8]).x).toBeCloseTo(150)
    expect(play(A.repeatForever(step), [3.5]).x).toBeCloseTo(350)
    expect(play(A.repeat(step, 0), [0])).toMatchObject({ x: 0, done: true })
  })

  it('call each callback once, however long the frame', () => {
    const callback = vi.fn()
    play(
      A.sequence(A.repeat(A.call(callback), 3), step, A.spawn(A.call(callback), step), A.call(callback)),
      [1.5, 0.2, 9],
    )
    expect(callback).toHaveBeenCalledTimes(5)
  })

  it('nest speed and endless actions', () => {
    const action = A.sequence(A.speed(step, 2), A.spawn(A.repeatForever(A.rotateBy(1, 10)), step))
    expect(action.duration).toBe(Infinity)
    expect(play(action, [0.2, 2.3])).toMatchObject({ x: 200, rotation: 20, done: false })
  })

  it.each(['backInOut', 'bounceOut', 'elasticOut'])('move a sequence only forward under %s', (curve) => {
    const callback = vi.fn()
    const action = A.ease(A.sequence(step, A.call(callback), step), A[curve])
    const xs = Array.from({ length: 100 }, (_, count) => play(action, Array(count + 1).fill(0.02)).x)
    expect(xs).toEqual(xs.toSorted((a, b) => a - b))
    expect(xs.at(-1)).toBeCloseTo(200)
    callback.mockClear()
    play(action, Array(100).fill(0.02))
    expect(callback).toHaveBeenCalledOnce()
  })

  it('overshoot in each child of a spawn', () => {
    const pose = play(A.ease(A.spawn(step, A.rotateBy(0.5, 90)), A.backOut), [0.3, 0.3])
    expect(pose.x).toBeGreaterThan(105)
    expect(pose.rotation).toBeGreaterThan(95)
  })

  it('line a reversed spawn up at its end', () => {
    expect(play(A.reverse(A.spawn(step, A.rotateBy(0.25, 90))), [0.75])).toMatchObject({
      x: -75,
      rotation: 0,
    })
  })

  it('let one action drive many targets', () => {
    const scheduler = new A.Scheduler()
    const targets = [{ level: 0 }, { level: 10 }]
    const action = A.tween(1, { level: 20 })
    for (const target of targets) scheduler.run(target, action)
    scheduler.update(0.5)
    expect(targets).toEqual([{ level: 10 }, { level: 15 }])
  })

  it.each([
    ['a negative speed', () => A.speed(step, -1), /speed/],
    ['a NaN duration', () => A.delay(NaN), /duration/],
    ['a NaN distance', () => A.moveBy(1, NaN, 0), /dx/],
    ['half a repeat', () => A.repeat(step, 1.5), /whole/],
    ['an endless repeat of nothing', () => A.repeatForever(A.delay(0)), /no time/],
    ['an eased endless action', () => A.ease(A.repeatForever(step), A.quadIn), /endless/],
    ['the reverse of moveTo', () => A.reverse(A.moveTo(1, 0, 0)), /no reverse/],
    ['the reverse of follow', () => A.reverse(A.sequence(A.follow(origin()))), /no reverse/],
  ])('refuse %s', (_, make, message) => expect(make).toThrow(message))
})

describe('curves', () => {
  it('are all there', () => expect(curves).toHaveLength(19))

  it.each(curves)('%s runs from exactly 0 to 1, and mirrors when reversed', (name) => {
    expect([A[name](0) + 0, A[name](1)]).toEqual([0, 1])
    const reversed = A.reverse(A.ease(A.moveBy(1, 1, 0), A[name]))
    expect(play(reversed, [0.3]).x).toBeCloseTo(A[name](0.7) - 1)
  })
})

describe('follow', () => {
  const leader = { x: 100, y: 50 }

  it('closes the gap exponentially, or snaps', () => {
    expect(play(A.follow(leader, { lag: 0.5 }), [0.1, 0.4]).x).toBeCloseTo(100 * (1 - Math.exp(-1)))
    expect(play(A.follow(leader, { offset: { x: 1, y: 2 } }), [0.01])).toMatchObject({
      x: 101,
      y: 52,
      done: false,
    })
  })

  it('keeps to live bounds, and takes the middle of inverted ones', () => {
    const bounds = { left: 0, right: 40, top: 30, bottom: 10 }
    const scheduler = new A.Scheduler()
    const { target } = scheduler.run(origin(), A.follow(leader, { bounds }))
    scheduler.update(0.1)
    expect(target).toMatchObject({ x: 40, y: 20 })
    bounds.right = 70
    scheduler.update(0.1)
    expect(target.x).toBe(70)
  })

  it('ends with `while`, and hands on', () => {
    let turns = 2
    const action = A.sequence(A.spawn(A.follow(leader, { while: () => turns-- > 0 })), A.fadeOut(1))
    expect(play(action, [1, 1, 1, 0.5])).toMatchObject({ x: 100, opacity: 0.5, done: false })
    expect(play(A.repeatForever(A.follow(leader, { while: () => false })), [1, 1]).x).toBe(0)
  })
})

describe('any tree of actions', () => {
  const duration = fc.integer({ min: 0, max: 20 }).map((tenths) => tenths / 10)
  const amount = fc.integer({ min: -100, max: 100 })
  const tree = (name, ...parts) => fc.tuple(fc.constant(name), ...parts)
  const group = (name, child) =>
    fc.array(child, { minLength: 1, maxLength: 3 }).map((children) => [name, ...children])
  const { stacking } = fc.letrec((tie) => ({
    stacking: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(
        tree('moveBy', duration, amount, amount),
        tree('rotateBy', duration, amount),
        tree('delay', duration),
      ),
      group('sequence', tie('stacking')),
      group('spawn', tie('stacking')),
      tree('repeat', tie('stacking'), fc.integer({ min: 0, max: 3 })),
      tree('speed', tie('stacking'), fc.constantFrom(0.3, 1, 7)),
      tree('ease', tie('stacking'), fc.constantFrom(...curves)),
      tree('reverse', tie('stacking')),
    ),
  }))
  const scaling = group('sequence', tree('scaleBy', duration, fc.constantFrom(0.5, 3)))
  const fading = group('sequence', tree('fadeTo', duration, fc.constantFrom(0, 0.3, 1)))
  const cuts = fc.array(
    fc.integer({ min: 0, max: 400 }).map((ms) => ms / 997),
    { minLength: 1, maxLength: 25 },
  )

  it('reaches the same state however time is cut', () => {
    fc.assert(
      fc.property(tree('spawn', stacking, scaling, fading), cuts, (description, steps) => {
        const total = steps.reduce((sum, dt) => sum + dt)
        expectPose(play(build(description), steps), play(build(description), [total]), 1e-6)
      }),
      { numRuns: 1500 },
    )
  })

  it('is undone by its reverse', () => {
    fc.assert(
      fc.property(tree('spawn', stacking, scaling), cuts, (description, steps) => {
        const action = build(description)
        expectPose(play(A.sequence(action, A.reverse(action)), [...steps, 1e5]), origin(), 1e-6)
      }),
    )
  })
})
