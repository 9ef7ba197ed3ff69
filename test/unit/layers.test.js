// @vitest-environment jsdom
import { describe, expect, it } from 'vitest'
import { call, repeatForever, sequence, delay } from '../../src/actions/index'
import { BubbleEffect } from '../../src/index'
import { dot } from '../../src/presets/index'
import { advance, click, move, pendingFrames, positions, silence, usePage } from './page'

usePage()
const sizes = (effect) => [...effect.particles].map(({ size }) => size)
const trail = { size: 1, burst: 0, spacing: 10 }
const clicks = () => ({ size: 2, burst: 2, trail: false })

describe('a list as the preset', () => {
  it('feeds one input to every layer, lowest first, through nested lists', () => {
    const effect = new BubbleEffect({ preset: [[clicks], () => [trail]] })
    move(0, 0)
    move(20, 0)
    click(20, 0)
    expect(sizes(effect)).toEqual([2, 2, 1, 1, 1])
    expect(pendingFrames()).toBe(1)
  })

  it('emits in the first layer, and counts maxParticles for each', () => {
    const effect = new BubbleEffect({ preset: [clicks, trail], maxParticles: 3 })
    effect.emit(0, 0, 9)
    move(0, 0)
    move(500, 0)
    expect([effect.count, sizes(effect)]).toEqual([6, [2, 2, 2, 1, 1, 1]])
  })

  it('lays the options beside it over every layer', () => {
    const effect = new BubbleEffect({ preset: [clicks, trail], size: 9, burst: 1 })
    click(0, 0)
    expect(sizes(effect)).toEqual([9, 9])
  })

  it("takes the whole effect's options from beside it, else from the first layer that has them", () => {
    const preset = [trail, { disabled: true }, { disabled: false }]
    expect(new BubbleEffect({ preset }).pausedBy).toEqual(['disabled'])
    expect(new BubbleEffect({ preset, disabled: false }).pausedBy).toEqual([])
  })

  it('lets an unchanged layer go on through an update, as if there had been none', () => {
    const [plain, updated] = [1, 2].map(() => new BubbleEffect({ preset: [trail, clicks], seed: 3 }))
    for (const [index, other] of [dot, { trail: false }, clicks].entries()) {
      move(index * 25, 0)
      advance(0.2)
      updated.update({ preset: [{ ...trail }, other] })
    }
    expect(plain.count).toBe(6)
    expect(positions(updated)).toEqual(positions(plain))
  })

  it("lets a removed layer's particles finish", () => {
    const effect = new BubbleEffect({ preset: [trail, clicks], lifespan: 1 })
    click(0, 0)
    effect.update({ preset: [trail] })
    click(0, 0)
    expect(sizes(effect)).toEqual([2, 2])
    advance(1.1)
    expect([effect.count, pendingFrames()]).toEqual([0, 0])
  })

  it('refuses nine layers, and a list that holds itself', () => {
    const circle = [trail]
    circle.push(circle)
    const endless = () => [endless]
    expect(new BubbleEffect({ preset: Array(8).fill(trail) }).state).toBe('running')
    expect(() => new BubbleEffect({ preset: [Array(8).fill(trail), trail] })).toThrow(/preset.*8 layers/)
    for (const preset of [circle, endless])
      expect(() => new BubbleEffect({ preset })).toThrow(/preset.*itself/)
  })
})

it('refuses a blank text at once, by name', () => {
  expect(() => new BubbleEffect({ shape: { text: [' ', ' '] } })).toThrow(/shape/)
})

it('keeps the particles moving when autoplay throws', () => {
  const logged = silence('error')
  const fail = call(() => {
    throw new Error('mine')
  })
  const effect = new BubbleEffect({ autoplay: repeatForever(sequence(delay(0.1), fail)), lifespan: 1 })
  effect.emit(0, 0, 3)
  advance(1.2)
  expect([effect.count, logged.mock.calls.length]).toEqual([0, 1])
})
