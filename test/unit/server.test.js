import { expect, it } from 'vitest'

it.each([
  'index',
  'actions/index',
  'behaviors/index',
  'presets/index',
  'adapters/components/react',
  'adapters/components/vue',
  'adapters/element/element',
  'adapters/cursor-effects/index',
])('%s can be imported with no DOM, and leaves no global', async (entry) => {
  await Promise.all([import('react'), import('vue')])
  const before = Object.keys(globalThis)
  await import(/* @vite-ignore */ `../../src/${entry}.ts`)
  expect(Object.keys(globalThis)).toEqual(before)
})
