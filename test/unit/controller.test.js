// @vitest-environment jsdom
import fc from 'fast-check'
import { describe, expect, it, vi } from 'vitest'
import { call, delay, moveBy, moveTo, repeatForever, sequence } from '../../src/actions/index'
import { BubbleEffect } from '../../src/index'
import { dot } from '../../src/presets/index'
import { add, advance, click, frame, leave, move, pendingFrames, positions, silence, usePage } from './page'

usePage()
const blur = () => dispatchEvent(new Event('blur'))
const focus = () => dispatchEvent(new Event('focus'))
function setHidden(hidden) {
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(hidden)
  document.dispatchEvent(new Event('visibilitychange'))
}

describe('the default bubble', () => {
  it.each([30, 60, 144])('rises 85 px and strays 15 px at %i Hz', (hz) => {
    const effect = new BubbleEffect({ seed: 1, maxParticles: 4000 })
    effect.emit(0, 0, 4000)
    // Nothing is recycled without new births, so each keeps its last position.
    const bubbles = [...effect.particles]
    expect(bubbles[0].size * bubbles[0].scale).toBeCloseTo(1.6)
    advance(2.1, hz)
    const mean = (measure) => bubbles.reduce((sum, bubble) => sum + measure(bubble), 0) / bubbles.length
    expect(effect.count).toBe(0)
    expect(Math.abs(mean(({ y }) => -y) - 85)).toBeLessThan(2.5)
    expect(Math.abs(Math.sqrt(mean(({ x }) => x * x)) - 15)).toBeLessThan(1)
    expect(mean(({ size, scale }) => (size * scale) / 2)).toBeCloseTo(4.8, 0.9)
  })

  it('repeats with a seed', () => {
    const effects = [5, 5, 6].map((seed) => new BubbleEffect({ seed }))
    for (const effect of effects) effect.emit(0, 0, 5)
    advance(0.5)
    expect(positions(effects[0])).toEqual(positions(effects[1]))
    expect(positions(effects[0])).not.toEqual(positions(effects[2]))
  })
})

describe('the lifecycle', () => {
  it('emits only while running, lets particles finish after stop, then says idle and sleeps', () => {
    const effect = new BubbleEffect({ autoStart: false })
    const events = []
    for (const type of ['statechange', 'idle'])
      effect.addEventListener(type, () => events.push(`${type} ${effect.state}`))
    effect.emit(0, 0)
    effect.start()
    effect.emit(0, 0, 2)
    effect.stop()
    effect.emit(0, 0)
    expect(effect.count).toBe(2)
    advance(2.1)
    expect(events).toEqual(['statechange running', 'statechange stopped', 'idle stopped'])
    expect(pendingFrames()).toBe(0)
  })

  it('freezes with no jump, caps a long frame, and obeys timeScale', () => {
    const effect = new BubbleEffect({ timeScale: 0.5 })
    effect.emit(0, 0)
    const [particle] = effect.particles
    frame()
    frame(9)
    effect.pause()
    advance(5)
    expect([effect.state, effect.pausedBy, pendingFrames()]).toEqual(['paused', ['user'], 0])
    effect.resume()
    frame(9)
    expect(particle.age).toBeCloseTo(0.05)
  })

  it('keeps pause reasons as a set', () => {
    const effect = new BubbleEffect({ unfocused: 'pause' })
    effect.pause()
    blur()
    setHidden(true)
    expect(effect.pausedBy).toEqual(['user', 'hidden', 'blur'])
    setHidden(false)
    focus()
    expect([effect.state, effect.pausedBy]).toEqual(['paused', ['user']])
  })

  it('shares one frame request, and stops all at once', () => {
    const effects = [1, 2].map(() => new BubbleEffect({ autoplay: true }))
    effects[0].run(repeatForever(moveBy(1, 100, 0)))
    advance(0.5)
    expect(pendingFrames()).toBe(1)
    BubbleEffect.stopAll()
    frame()
    expect([...effects.map(({ state, count }) => [state, count]), pendingFrames()]).toEqual([
      ['stopped', 0],
      ['stopped', 0],
      0,
    ])
  })

  it('updates all or nothing, keeps live particles, and restores defaults', () => {
    const effect = new BubbleEffect({ size: 3 })
    effect.emit(0, 0)
    expect(() => effect.update({ size: 5, lifespan: -1 })).toThrow(RangeError)
    expect(() => effect.update({ size: 5, life: call(() => {}) })).toThrow(TypeError)
    effect.update({ gravity: 1 })
    effect.emit(0, 0)
    effect.update({ size: undefined })
    effect.emit(0, 0)
    expect([...effect.particles].map(({ size }) => size)).toEqual([3, 3, 8])
  })

  it('bounds a huge emit, and ignores a senseless one', () => {
    const effect = new BubbleEffect({ maxParticles: 50 })
    for (const args of [
      [NaN, 0],
      [0, 0, -1],
      [0, 0, NaN],
    ])
      effect.emit(...args)
    expect(effect.count).toBe(0)
    effect.emit(0, 0, 1e9)
    effect.emit(7, 7)
    expect([effect.count, positions(effect).at(-1)]).toEqual([50, [7, 7]])
  })

  it.each(['idle', 'statechange', 'call', 'behavior'])('can be destroyed from inside %s', async (place) => {
    const destroy = () => effect.destroy()
    const effect = new BubbleEffect({
      behavior: place === 'behavior' ? ({ keep }) => (destroy(), () => !!keep(0, 0)) : undefined,
    })
    effect.addEventListener(place, destroy)
    const endless = effect.run(
      place === 'call' ? sequence(call(destroy), delay(Infinity)) : delay(Infinity),
      {},
    )
    move(1, 1)
    advance(2.1)
    effect.stop()
    await endless.finished
    expect([effect.state, effect.count, pendingFrames()]).toEqual(['destroyed', 0, 0])
  })

  it('survives a behaviour that throws, as do its neighbours', () => {
    const report = silence('error')
    const effects = [new BubbleEffect({ behavior: () => () => JSON.parse('{') }), new BubbleEffect()]
    move(1, 1)
    advance(0.5)
    expect(effects.map((effect) => [...effect.particles][0].age > 0.4)).toEqual([true, true])
    expect(report).toHaveBeenCalledOnce()
  })

  it('is safe under any order of calls', () => {
    const wrapper = add('div')
    const updates = [
      { preset: dot },
      { preset: undefined },
      { autoplay: 'idle', intro: true },
      { maxParticles: 3 },
      { element: wrapper },
      { unfocused: 'pause' },
    ]
    const calls = [
      ...['start', 'stop', 'pause', 'resume', 'clear', 'destroy'].map(
        (method) => (effect) => effect[method](),
      ),
      ...updates.map((options) => (effect) => effect.update(options)),
      (effect) => effect.emit(1, 1, 5),
      (effect) => effect.run(moveBy(1, 50, 0)),
      () => move(Math.PI, 9, { target: wrapper }),
      () => click(5, 5, { target: wrapper }),
      () => (BubbleEffect.enabled = !BubbleEffect.enabled),
      () => advance(0.1),
      ...[blur, focus, leave],
    ]
    const report = silence('error')
    fc.assert(
      fc.property(fc.array(fc.nat(calls.length - 1), { maxLength: 40, size: 'max' }), (script) => {
        const effect = new BubbleEffect()
        let destroyed = false
        for (const index of script) {
          calls[index](effect)
          destroyed ||= effect.state === 'destroyed'
          if (destroyed) expect([effect.state, effect.count, pendingFrames()]).toEqual(['destroyed', 0, 0])
          expect(positions(effect).flat().every(Number.isFinite)).toBe(true)
        }
        BubbleEffect.stopAll()
        frame()
        expect([effect.count, pendingFrames()]).toEqual([0, 0])
        effect.destroy()
      }),
    )
    expect(report).not.toHaveBeenCalled()
  })
})

describe('the emitter', () => {
  it('leaves a trail, moved by hand or by an action', () => {
    const effect = new BubbleEffect({ speed: 0, gravity: 0, wobble: 0, spacing: 50 })
    Object.assign(effect.emitter, { x: 100, y: 10 })
    frame()
    effect.run(moveTo(0.5, 210, 10))
    advance(0.6)
    expect(positions(effect)).toEqual([100, 150, 200].map((x) => [expect.closeTo(x), 10]))
  })

  it('sweeps the bottom edge once, and autoplay waits for that', () => {
    const effect = new BubbleEffect({ intro: true, autoplay: true, speed: 0, lifespan: 9 })
    advance(1.35)
    const heights = () => positions(effect).map(([, y]) => innerHeight - y)
    expect(Math.max(...heights())).toBeLessThan(40)
    expect(effect.emitter.x).toBeGreaterThan(innerWidth * 0.9)
    advance(0.5)
    expect(heights().at(-1)).toBeGreaterThan(100)
    BubbleEffect.stopAll()
    effect.start()
    advance(0.5)
    expect(Math.min(...heights())).toBeGreaterThan(100)
  })

  it('starts autoplay after an intro even if nothing else is moving', () => {
    const effect = new BubbleEffect({ intro: delay(0.1), autoplay: true })
    advance(0.5)
    expect(effect.count).toBeGreaterThan(0)
  })

  it("plays 'idle' only while the pointer is away or at rest", () => {
    const effect = new BubbleEffect({ autoplay: 'idle' })
    const travels = (seconds) => {
      const { x } = effect.emitter
      advance(seconds)
      return effect.emitter.x !== x
    }
    expect(travels(0.2)).toBe(true)
    move(5, 5)
    expect([travels(1.9), travels(0.3)]).toEqual([false, true])
    move(9, 9)
    leave()
    expect(travels(0.7)).toBe(true)
  })

  it.each([
    ['drain', 0],
    ['pause', 0],
    ['run', 1],
  ])('on blur, with %s, keeps %i frames pending', (unfocused, pending) => {
    const effect = new BubbleEffect({ autoplay: true, unfocused })
    advance(1)
    blur()
    advance(2.2)
    expect([pendingFrames(), effect.count > 0]).toEqual([pending, unfocused !== 'drain'])
    move(1, 1)
    expect(effect.pausedBy).toEqual([])
  })

  it("takes no element's blur for the window's", () => {
    const effect = new BubbleEffect()
    add('input').dispatchEvent(new Event('blur'))
    expect(effect.pausedBy).toEqual([])
  })
})
