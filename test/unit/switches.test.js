// @vitest-environment jsdom
import { describe, expect, it, vi } from 'vitest'
import { BubbleEffect, burst } from '../../src/index'
import { add, advance, frame, move, pendingFrames, usePage, useScreen } from './page'

usePage()
useScreen()

it('shows nothing while disabled, and comes back', () => {
  const effect = new BubbleEffect()
  effect.emit(0, 0, 5)
  effect.update({ disabled: true })
  move(0, 0)
  expect([effect.count, effect.state, effect.pausedBy, pendingFrames()]).toEqual([
    0,
    'paused',
    ['disabled'],
    0,
  ])
  effect.update({ disabled: undefined })
  move(9, 0)
  expect([effect.count, effect.state]).toEqual([1, 'running'])
})

it.each([
  [30, 60, 30],
  [30, 144, 30],
  [45, 60, 45],
  [120, 60, 60],
])('with maxFps %i at %i Hz, steps %i times a second and travels as far', (maxFps, hz, expected) => {
  const step = vi.fn(() => true)
  const behavior = Object.assign(() => step, { ambient: true })
  const effect = new BubbleEffect({
    maxFps,
    behavior,
    speed: 100,
    angle: 90,
    gravity: 0,
    wobble: 0,
    lifespan: 9,
  })
  effect.emit(0, 0)
  frame()
  step.mockClear()
  advance(2, hz)
  expect(Math.abs(step.mock.calls.length / 2 - expected)).toBeLessThanOrEqual(0.5)
  expect(Math.abs([...effect.particles][0].x - 200)).toBeLessThan(100 / expected)
})

describe('burst', () => {
  /** Whether a promise has been resolved by now. */
  const isDone = (promise) =>
    Promise.race([promise.then(() => true), new Promise((no) => setTimeout(no, 0, false))])
  const POINT = { x: 5, y: 5 }

  it('resolves when the last particle has gone, and is no instance', async () => {
    const done = burst(POINT, { lifespan: 1 })
    advance(0.9)
    expect([await isDone(done), BubbleEffect.instances]).toEqual([false, []])
    advance(0.2)
    expect([await isDone(done), pendingFrames()]).toEqual([true, 0])
  })

  it.each([
    ['stopAll', () => BubbleEffect.stopAll()],
    ['destroyAll', () => BubbleEffect.destroyAll()],
    ["the visitor's switch", () => (BubbleEffect.enabled = false)],
    [
      'a hidden tab',
      () => {
        vi.spyOn(document, 'hidden', 'get').mockReturnValue(true)
        document.dispatchEvent(new Event('visibilitychange'))
      },
    ],
  ])('is ended by %s', async (_, end) => {
    const done = burst(POINT)
    frame()
    end()
    expect([await isDone(done), pendingFrames()]).toEqual([true, 0])
  })

  it('resolves at once when nothing may show', async () => {
    expect(await isDone(burst(POINT, { disabled: true }))).toBe(true)
    BubbleEffect.enabled = false
    expect([await isDone(burst(POINT)), pendingFrames()]).toEqual([true, 0])
  })

  it('ends the oldest early past 6,000 particles', async () => {
    const all = [1, 2, 3, 4].map(() => burst(POINT, { burst: 2000 }))
    expect(await Promise.all(all.map(isDone))).toEqual([true, false, false, false])
  })

  it.each([
    ['#nowhere', {}, /#nowhere/],
    ['##', {}, /##/],
    [7, {}, /target.*7/],
    [{ x: NaN, y: 0 }, {}, /target/],
    ['button', { lifespan: -1 }, /lifespan/],
  ])('throws for %j with %j', (target, options, message) => {
    add('button')
    expect(() => burst(target, options)).toThrow(message)
    expect(pendingFrames()).toBe(0)
  })
})
