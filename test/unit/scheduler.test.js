import { beforeEach, expect, it, vi } from 'vitest'
import { call, moveBy, Scheduler, sequence, spawn } from '../../src/actions/index'

const walk = moveBy(10, 10, 0)
const point = () => ({ x: 0, y: 0 })
let scheduler
beforeEach(() => (scheduler = new Scheduler()))

it.each([30, 60, 144])('calls a 0.02 s timer 50 times a second at %i Hz', (hz) => {
  const callback = vi.fn()
  scheduler.schedule(callback, { interval: 0.02 })
  for (let frame = 0; frame < hz; frame++) scheduler.update(1 / hz)
  expect(callback).toHaveBeenCalledTimes(50)
})

it('replaces the first interval by the delay, and stops after `times` calls', () => {
  const callback = vi.fn()
  const playback = scheduler.schedule(callback, { interval: 1, delay: 0.25, times: 3 })
  scheduler.update(100)
  expect(callback.mock.calls).toEqual([[0.25], [1], [1]])
  expect([playback.done, scheduler.idle]).toEqual([true, true])
})

it('calls a timer without an interval once a tick', () => {
  const callback = vi.fn()
  scheduler.schedule(callback)
  scheduler.update(0.5)
  scheduler.update(0.25)
  expect(callback.mock.calls).toEqual([[0.5], [0.25]])
})

it('finds and cancels by target and tag', async () => {
  const target = point()
  const first = scheduler.run(target, walk, { tag: 'a' })
  const second = scheduler.schedule(() => {}, { target, tag: 'b' })
  const other = scheduler.run(point(), walk, { tag: 'a' })
  expect(scheduler.find(target, 'b')).toBe(second)
  scheduler.cancel(target, 'a')
  expect([first.done, second.done, scheduler.find(target, 'a')]).toEqual([true, false, undefined])
  scheduler.cancel(target)
  expect([second.done, other.done]).toEqual([true, false])
  await expect(first.finished).resolves.toBeUndefined()
})

it('pauses a playback, a target or everything, and keeps the elapsed time', () => {
  const playback = scheduler.run(point(), walk)
  const { target } = playback
  for (const [holder, argument] of [[playback], [scheduler, target], [scheduler]]) {
    holder.pause(argument)
    scheduler.update(3)
    expect(scheduler.idle).toBe(true)
    holder.resume(argument)
    scheduler.update(1)
  }
  expect(target.x).toBeCloseTo(3)
})

it('multiplies time scale and live speed, and refuses wrong ones', () => {
  const playback = scheduler.run(point(), walk)
  scheduler.update(1)
  playback.speed = 4
  scheduler.timeScale = 0.5
  scheduler.update(1)
  expect(playback.target.x).toBeCloseTo(3)
  expect(() => (playback.speed = -1)).toThrow(RangeError)
  expect(() => (scheduler.timeScale = NaN)).toThrow(RangeError)
  expect(() => scheduler.update(Infinity)).toThrow(RangeError)
})

it('lets a callback add and cancel, and skips nothing else', () => {
  let added
  scheduler.schedule(() => {
    victim.cancel()
    added ??= scheduler.run(point(), walk)
  })
  const victim = scheduler.run(point(), walk)
  const bystander = scheduler.run(point(), walk)
  scheduler.update(1)
  scheduler.update(1)
  expect([victim, bystander, added].map(({ target }) => target.x)).toEqual([0, 2, 1])
})

it.each([sequence, spawn])('plays no more of a group that cancels itself', (group) => {
  const later = vi.fn()
  const playback = scheduler.run(
    point(),
    group(
      call(() => playback.cancel()),
      call(later),
      walk,
    ),
  )
  scheduler.update(5)
  expect([later.mock.calls.length, playback.target.x]).toEqual([0, 0])
})

it('holds the rest of a frame when a callback pauses, and plays it on resume', () => {
  const [tick, later] = [vi.fn(() => timer.pause()), vi.fn()]
  const timer = scheduler.schedule(tick, { interval: 0.02 })
  const playback = scheduler.run(
    point(),
    sequence(
      spawn(
        sequence(
          call(() => playback.pause()),
          call(later),
        ),
      ),
      walk,
    ),
  )
  scheduler.update(20)
  expect([tick.mock.calls.length, later.mock.calls.length, playback.done]).toEqual([1, 0, false])
  playback.resume()
  scheduler.update(0)
  expect([later.mock.calls.length, playback.target.x, playback.done]).toEqual([1, 10, true])
  expect(() => scheduler.schedule(tick, { times: 2.5 })).toThrow(/whole/)
})

it('reports a callback that throws, and cancels only its playback', () => {
  const report = vi.spyOn(console, 'error').mockImplementation(() => {})
  const failing = scheduler.schedule(() => JSON.parse('{'))
  const bystander = scheduler.run(point(), walk)
  scheduler.update(1)
  expect([failing.done, bystander.target.x, report.mock.calls.length]).toEqual([true, 1, 1])
})
