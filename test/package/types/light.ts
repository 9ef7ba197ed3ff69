// Each line compiles, or fails to where it says so.
import { assemble, dissolve } from 'bubble-effect/dust'
import { burst, play, sprites, type PlayOptions } from 'bubble-effect/mini'
import { confetti, flag, snowfall } from 'bubble-effect/presets'

const { signal } = new AbortController()

export const stop: () => void = play()
export const finished: Promise<void>[] = [
  burst(new MouseEvent('click'), { preset: confetti, signal }),
  burst('#buy', { preset: [confetti, { colors: 'gold' }], duration: 2 }),
]
export const done: Promise<boolean>[] = [
  dissolve(document.body, { duration: 1, direction: 'up', signal }),
  assemble('li'),
]

export const accepted: PlayOptions[] = [
  { preset: snowfall, colors: 'white', size: [1, 2], lifespan: 3, opacity: 0.5 },
  { preset: [snowfall, flag({ text: 'Hi' })] },
  { shape: { text: 'Hi' }, parts: [sprites] },
  { zIndex: 1, ignore: 'pre', touch: false, reducedMotion: 'ignore', seed: 1, quality: 'full', duration: 5 },
]

export const refused: PlayOptions[] = [
  // @ts-expect-error: no wrappers
  { element: '#hero' },
  // @ts-expect-error: no autopilot
  { autoplay: true },
  // @ts-expect-error: no media query
  { media: '(pointer: fine)' },
  // @ts-expect-error: no cursor to hide
  { hideCursor: true },
  // @ts-expect-error: no preset names
  { preset: 'snowfall' },
  // @ts-expect-error: no text for a number
  { lifespan: '1-2s' },
  // @ts-expect-error: no text for a switch
  { touch: 'no' },
  // @ts-expect-error: only for a burst
  { signal },
]

// @ts-expect-error: no clipping
burst('#buy', { within: 'main' })
// @ts-expect-error: no direction
dissolve('li', { direction: 'north' })
