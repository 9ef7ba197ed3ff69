import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import * as A from '../../src/actions/index'
import { lifeCurveOf } from '../../src/particles/life-curve'

const point = () => ({ x: 0, y: 0 })
const walk = A.moveBy(1, 1, 0)
/** An action of a user's own, which hands on nothing but the time. */
const wrapped = (action) => ({
  duration: action.duration,
  start(target) {
    const step = action.start(target)
    return (seconds) => void step(seconds)
  },
})

let scheduler, calls, warn, error
const count = () => void calls++
const tally = A.call(count)
const everySecond = A.repeatForever(A.sequence(tally, A.delay(1)))
const play = (action) => scheduler.run(point(), action)

beforeEach(() => {
  scheduler = new A.Scheduler()
  calls = 0
  warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  error = vi.spyOn(console, 'error').mockImplementation(() => {})
})
afterEach(() => vi.restoreAllMocks())

it.each([
  ['a huge repeat of no time', () => play(A.repeat(tally, 1e12))],
  ['an endless repeat of a moment', () => play(A.repeatForever(A.sequence(tally, A.delay(2e-9))))],
  ['repeats that multiply', () => play(A.repeat(A.repeat(A.repeat(tally, 1e4), 1e4), 1e4))],
  ['a repeat of a wide spawn', () => play(A.repeat(A.spawn(...Array(1000).fill(tally)), 1e12))],
  ['an eased repeat', () => play(A.ease(A.repeat(A.spawn(tally, A.delay(1e-9)), 1e9), A.backOut))],
  ['a huge speed', () => play(A.speed(everySecond, 1e12))],
  ['speeds that overflow', () => play(A.speed(A.speed(everySecond, 1e300), 1e300))],
  ['a huge playback speed', () => (play(everySecond).speed = 1e12)],
  ['a tiny interval', () => scheduler.schedule(count, { interval: 1e-12 })],
  ["a repeat in a user's action", () => play(wrapped(A.repeat(tally, 1e12)))],
  ["repeats through a user's action", () => play(A.repeat(wrapped(A.repeat(tally, 1e4)), 1e12))],
  ['a hundred such playbacks', () => Array.from({ length: 100 }, () => play(A.repeat(tally, 1e12)))],
])('bounds an update with %s, warns once, and holds up no other playback', (_, begin) => {
  begin()
  const bystander = play(A.repeatForever(A.moveBy(0.01, 1, 0)))
  for (const [frame, steps] of [
    [1, 100_000],
    [2, 10_000],
  ]) {
    calls = 0
    scheduler.update(0.1)
    expect(calls).toBeGreaterThan(steps / 5)
    expect(calls).toBeLessThanOrEqual(steps + 10_000)
    expect(bystander.target.x).toBeCloseTo(10 * frame)
  }
  expect([warn.mock.calls.length, error.mock.calls.length]).toEqual([1, 0])
})

it.each([
  [1e12, 1],
  [1, 1e12],
  [1e308, 1e308],
])('bounds an update with a time scale of %d and a dt of %d', (timeScale, dt) => {
  scheduler.timeScale = timeScale
  const { target } = play(A.repeatForever(walk))
  scheduler.update(dt)
  expect(target.x).toBe(100_000)
})

it.each([
  ['alone', (action) => action],
  ['in a spawn', (action) => A.spawn(action, A.delay(1))],
  ["in a user's action", wrapped],
])('catches up after a long sleep with nothing lost, %s', (_, around) => {
  const playback = play(A.sequence(around(A.repeat(walk, 115_000)), tally))
  scheduler.update(1e6)
  scheduler.update(0)
  expect([playback.done, calls]).toEqual([false, 0])
  scheduler.update(0)
  expect([playback.done, calls, playback.target.x]).toEqual([true, 1, 115_000])
})

it('plays all that is within the limit at once', () => {
  const playback = play(A.repeat(tally, 100_000))
  scheduler.update(0)
  expect([calls, playback.done, warn.mock.calls.length]).toEqual([100_000, true, 0])
})

it.each(['another', 'the same'])('bounds callbacks that update %s scheduler', (which) => {
  const inner = which === 'another' ? new A.Scheduler() : scheduler
  inner.schedule(count, { interval: 1e-3 })
  let inside = false
  const updateInner = () => {
    if (inside) return
    inside = true
    inner.update(1)
    inside = false
  }
  play(A.repeat(A.call(updateInner), 1e12))
  scheduler.update(0)
  expect(calls).toBeLessThan(110_000)
  expect(warn).toHaveBeenCalledOnce()
})

it('ends callbacks that multiply, with one error, and works on', () => {
  const bystander = play(A.repeatForever(walk))
  const multiply = () => {
    for (let child = 0; child < 30; child++) scheduler.schedule(multiply)
  }
  multiply()
  for (let frame = 0; frame < 5; frame++) scheduler.update(1)
  expect(error.mock.calls.join()).toBe(
    'RangeError: bubble-effect: a scheduler holds at most 100000 playbacks',
  )
  expect(bystander.target.x).toBe(5)
  bystander.cancel()
  expect(scheduler.idle).toBe(true)
  play(A.call(() => play(tally)))
  scheduler.update(0)
  scheduler.update(0)
  expect(calls).toBe(1)
}, 30_000)

it('refuses too many steps where no later update could play them', () => {
  expect(() => A.repeat(A.delay(0), 1e12).start({})(0)).toThrow(/100000 steps/)
  expect(() => lifeCurveOf(A.repeat(A.delay(0), 1e12))).toThrow(/100000 steps/)
  // Each of its samples alone is within the limit.
  expect(() => lifeCurveOf(A.repeat(walk, 1e7))).toThrow(/100000 steps/)
  play(A.call(() => lifeCurveOf(A.repeat(walk, 1e7))))
  scheduler.update(0)
  expect(error.mock.calls.join()).toMatch(/100000 steps/)

  const target = point()
  const step = A.repeatForever(walk).start(target)
  for (const seconds of [90_000, 180_000]) step(seconds)
  expect(target.x).toBe(180_000)
})

it.each([A.spawn, A.sequence])('refuses a tree that doubles without bound', (group) => {
  expect(() => Array.from({ length: 40 }).reduce((tree) => group(tree, tree), walk)).toThrow(/1000000 parts/)
})

it.each([
  [() => A.follow(point(), { lag: '0.2' }), /lag must be .*; got the string "0.2"$/],
  [() => A.follow(point(), { lag: [0.2] }), /lag must be .*; got \[0.2\]$/],
  [() => A.moveBy(1, '5', 0), /dx must be .*; got the string "5"$/],
  [() => A.delay('line\n'.repeat(1000)), /^.{0,170}$/],
])('says what kind of value it got in place of a number', (make, message) => expect(make).toThrow(message))
