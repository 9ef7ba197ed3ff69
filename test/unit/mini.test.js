// @vitest-environment jsdom
import { expect, it, vi } from 'vitest'
import { burst, ownBehaviors, play, sprites } from '../../src/mini/index'
import * as presets from '../../src/presets/index'
import { silence, usePage } from './page'

usePage()

const loop = []
loop.push(loop)
const behavior = () => () => false

it.each([
  [{ size: -1 }, /size must be/],
  [{ size: '12px' }, /size, .* as in \[1, 2\]/],
  [{ lifespan: '1-2s' }, /lifespan, .* as in \[1, 2\]/],
  [{ lifespan: 1500 }, /lifespan must be.*seconds/],
  [{ colors: 'blurple' }, /"blurple" is no colour/],
  [{ colors: 'red, blue' }, /colors, .* as in \['red', 'blue'\]/],
  [{ colors: 'var(--a), var(--b)' }, /colors, .* as in \['red', 'blue'\]/],
  [{ duration: 3000 }, /duration must be.*seconds/],
  [{ quality: 'best' }, /quality must be/],
  [{ ignore: '>>' }, /ignore must be/],
  [{ preset: 'snowfall' }, /"snowfall".*takes no names/],
  [{ preset: [presets.hearts, { lifespan: 0 }] }, /lifespan must be/],
  [{ preset: Array(9).fill(presets.hearts) }, /up to 8 layers/],
  [{ preset: loop }, /contains itself/],
  [presets.snowfall, /a preset goes in \{ preset \}/],
  [{ disabled: true }, /no option disabled/],
  [{ element: '#hero' }, /no option element/],
  [{ preset: [{ dates: 'Feb 14' }] }, /no option dates/],
  [{ shape: { text: 'A' } }, /parts: \[sprites\]/],
  [{ glow: 1 }, /glow needs parts: \[sprites\]/],
  [{ behavior }, /parts: \[ownBehaviors\]/],
  [{ preset: presets.snowfall, behavior }, /parts: \[ownBehaviors\]/],
])('refuses wrong options, case %#', (options, message) => {
  expect(() => play(options)).toThrow(message)
  expect(() => burst({ x: 1, y: 1 }, options)).toThrow(message)
})

it.each([{ dates: 'December' }, { element: '#hero' }])('names what to import for %j', (options) => {
  expect(() => play(options)).toThrow(/; import \{ BubbleEffect \} from bubble-effect$/)
})

it('names the entry that can aim a burst', () => {
  expect(() => burst({ x: 1, y: 1 }, { within: '#card' })).toThrow(
    /no option within; import \{ burst \} from bubble-effect$/,
  )
})

it.each([
  [{ colour: 'red' }, /unknown option colour/],
  [{ signal: new AbortController().signal }, /signal is an option of burst/],
])('warns once of %j, as the main entry does', (options, message) => {
  const warn = silence('warn')
  play(options)()
  play(options)()
  expect(warn.mock.calls).toEqual([[expect.stringMatching(message)]])
})

it('says nothing of what is right', async () => {
  // A warning is given once, so only fresh modules would give it again.
  vi.resetModules()
  const fresh = await import('../../src/mini/index')
  const warn = silence('warn')
  for (const preset of Object.values(presets)) fresh.play({ preset, colors: 'white', seed: 1 })()
  fresh.play({ shape: { text: 'Hi' }, glow: 1, behavior, parts: [sprites, ownBehaviors] })()
  fresh.play({ stretch: 0.2, maxParticles: 50000, element: undefined })()
  await fresh.burst({ x: 1, y: 1 }, { signal: new AbortController().signal, duration: 1 })
  expect(warn.mock.calls).toEqual([])
})
