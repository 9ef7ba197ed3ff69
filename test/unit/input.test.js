// @vitest-environment jsdom
import { expect, it } from 'vitest'
import { BubbleEffect } from '../../src/index'
import { dot } from '../../src/presets/index'
import { add, advance, click, leave, move, pointer, positions, touch, usePage } from './page'

usePage()
const xs = (effect) => positions(effect).map(([x]) => Math.round(x))

it.each(['mouse', 'pen'])('fills in the path of a %s, but not across an exit', (pointerType) => {
  const effect = new BubbleEffect()
  move(0, 0, { pointerType })
  move(30, 0, { pointerType })
  pointer('pointerout', 30, 0, { pointerType })
  move(500, 0, { pointerType })
  expect(xs(effect)).toEqual([0, 12, 24, 500])
})

it('keeps each finger to its own path', () => {
  const effect = new BubbleEffect()
  touch('touchstart', [0, 0, 0], [1, 300, 0])
  touch('touchmove', [0, 12, 0], [1, 312, 0])
  touch('touchend', [0, 12, 0])
  touch('touchstart', [0, 100, 0])
  expect(xs(effect)).toEqual([0, 300, 12, 312, 100])
})

it('obeys touch: false and trail: false', () => {
  const effect = new BubbleEffect({ touch: false })
  touch('touchstart', [0, 0, 0])
  click(0, 0, { pointerType: 'touch' })
  effect.update({ trail: false })
  move(0, 0)
  expect(effect.count).toBe(0)
})

it('bursts on a click, but not on a drag, a right click or a keyboard click', () => {
  const effect = new BubbleEffect()
  pointer('pointerdown', 0, 0)
  pointer('pointerup', 50, 0)
  click(0, 0, { button: 2 })
  add('button').click()
  click(9, 9)
  expect(xs(effect)).toEqual(Array(6).fill(9))
})

it('is quiet over code and fields, unless told otherwise', () => {
  const effect = new BubbleEffect()
  const target = add('b', {}, add('pre'))
  move(0, 0)
  move(50, 0, { target })
  click(50, 0, { target })
  move(100, 0)
  effect.update({ ignore: '' })
  leave()
  move(50, 0, { target })
  expect(xs(effect)).toEqual([0, 100, 50])
})

it('hears only its wrapper, which may itself lie in a quiet zone, and can move to another', () => {
  const [first, second] = [add('div', {}, add('pre')), add('div')]
  const effect = new BubbleEffect({ element: first, spacing: 1000 })
  move(1, 0, { target: second })
  move(2, 0, { target: first })
  effect.update({ element: second })
  move(3, 0, { target: first })
  move(4, 0, { target: second })
  expect(xs(effect)).toEqual([2, 4])
})

it('lets a pen lead while the mouse rests', () => {
  const effect = new BubbleEffect({ preset: dot })
  move(10, 0)
  advance(0.1)
  move(300, 0, { pointerType: 'pen' })
  advance(3)
  expect(xs(effect)).toEqual([300])
})

it('gives a pen that also sends touch events one trail', () => {
  const effect = new BubbleEffect({ burst: 0 })
  const pen = { pointerType: 'pen', buttons: 1 }
  pointer('pointerdown', 0, 0, pen)
  touch('touchstart', [0, 0, 0])
  for (const x of [0, 24]) {
    move(x, 0, pen)
    touch('touchmove', [0, x, 0])
  }
  expect(xs(effect)).toEqual([0, 12, 24])
})

it('starts no follower over a quiet zone', () => {
  const effect = new BubbleEffect({ preset: dot })
  move(10, 0, { target: add('pre') })
  advance(0.1)
  expect(effect.count).toBe(0)
  move(50, 0)
  advance(0.1)
  expect(effect.count).toBe(1)
})
