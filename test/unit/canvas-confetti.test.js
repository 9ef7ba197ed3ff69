// @vitest-environment jsdom
import { expect, it, vi } from 'vitest'
import confetti from '../../src/adapters/canvas-confetti/index'

it('resolves at once under a test runner, and asks for no frames and no canvas', async () => {
  const request = vi.spyOn(window, 'requestAnimationFrame')
  const getContext = vi.spyOn(HTMLCanvasElement.prototype, 'getContext')
  const shapes = [confetti.shapeFromText('🦄'), confetti.shapeFromPath('M0 0h9v9z')]
  await confetti({ shapes })
  await confetti.create(document.createElement('canvas'), { resize: true })()
  confetti.reset()
  expect([request.mock.calls, getContext.mock.calls]).toEqual([[], []])
  expect(document.documentElement.innerHTML).toBe('<head></head><body></body>')
})
