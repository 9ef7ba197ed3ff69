// @vitest-environment jsdom
// The checks that come with the `development` condition.
import { expect, it, vi } from 'vitest'
import { burst, ownBehaviors, play, sprites } from '../../src/mini/development'
import * as presets from '../../src/presets/index'
import { silence, usePage } from './page'

usePage()

const loop = []
loop.push(loop)
const behavior = () => () => false

it.each([
  [{ size: -1 }, /size must be/],
  [{ size: '12px' }, /size must be/],
  [{ colors: 'blurple' }, /"blurple" is no colour/],
  [{ colors: 'red, blue' }, /colors must be/],
  [{ duration: 3000 }, /duration must be.*seconds/],
  [{ quality: 'best' }, /quality must be/],
  [{ ignore: '>>' }, /ignore must be/],
  [{ preset: 'snowfall' }, /takes no names.*"snowfall"/],
  [{ preset: [presets.hearts, { lifespan: 0 }] }, /lifespan must be/],
  [{ preset: Array(9).fill(presets.hearts) }, /up to 8 layers/],
  [{ preset: loop }, /contains itself/],
  [presets.snowfall, /a preset goes in \{ preset \}/],
])('refuses wrong options, case %#', (options, message) => {
  expect(() => play(options)).toThrow(message)
  expect(() => burst({ x: 1, y: 1 }, options)).toThrow(message)
})

it.each([
  [{ element: '#hero' }, /no option element; import from bubble-effect/],
  [{ within: '#card' }, /no option within/],
  [{ dates: 'Feb 14' }, /no option dates/],
  [{ colour: 'red' }, /unknown option colour/],
  [{ signal: new AbortController().signal }, /signal is an option of burst/],
  [{ shape: { text: 'Hi' } }, /parts: \[sprites\]/],
  [{ glow: 1 }, /glow needs parts: \[sprites\]/],
  [{ stretch: 0.2 }, /parts: \[streaks\]/],
  [{ behavior }, /parts: \[ownBehaviors\]/],
])('warns once of %j', (options, message) => {
  const warn = silence('warn')
  play(options)()
  play(options)()
  expect(warn.mock.calls).toEqual([[expect.stringMatching(message)]])
})

it('says nothing of what is right', async () => {
  // A warning is given once, so only fresh modules would give it again.
  vi.resetModules()
  const fresh = await import('../../src/mini/development')
  const warn = silence('warn')
  for (const preset of Object.values(presets)) fresh.play({ preset, colors: 'white', seed: 1 })()
  fresh.play({ shape: { text: 'Hi' }, glow: 1, behavior, parts: [sprites, ownBehaviors] })()
  await fresh.burst({ x: 1, y: 1 }, { signal: new AbortController().signal, duration: 1 })
  expect(warn.mock.calls).toEqual([])
})
