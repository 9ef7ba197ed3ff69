import { expect, it, vi } from 'vitest'

it.each([
  'index',
  'actions/index',
  'behaviors/index',
  'presets/index',
  'mini/index',
  'dust/index',
  'adapters/canvas-confetti/index',
  'adapters/components/react',
  'adapters/components/vue',
  'adapters/element/element',
  'adapters/cursor-effects/index',
])('%s can be imported with no DOM, and leaves no global', async (entry) => {
  await Promise.all([import('react'), import('vue')])
  vi.resetModules()
  // What copies of the library share is under symbols.
  const before = Reflect.ownKeys(globalThis)
  await import(/* @vite-ignore */ `../../src/${entry}.ts`)
  expect(Reflect.ownKeys(globalThis)).toEqual(before)
})
