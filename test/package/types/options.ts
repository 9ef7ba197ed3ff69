// Each line compiles, or fails to where it says so.
import { BubbleEffect, type BubbleOptions, type Preset, type Range } from 'bubble-effect'
import { flag, snow } from 'bubble-effect/presets'

const mine: Preset = () => ({ size: 3 })

export const accepted: BubbleOptions[] = [
  { lifespan: '1-2s', size: [1, 2], gravity: '-3', maxFps: 30, trail: 'no', autoplay: 'idle' },
  { preset: [snow, flag({ text: 'Hi' }), mine, 'dot', [{ colors: 'gold' }]] },
  { media: '(pointer: fine)', disabled: true, blendMode: 'difference', hideCursor: true },
]

export const refused: BubbleOptions[] = [
  // @ts-expect-error: no number
  { lifespan: 'long' },
  // @ts-expect-error: no range
  { lifespan: [1, 2, 3] },
  // @ts-expect-error: a range for one number
  { gravity: [1, 2] },
  // @ts-expect-error: no switch
  { disabled: 'maybe' },
  // @ts-expect-error: no layer
  { preset: [snow, 5] },
  // @ts-expect-error: no mode
  { blendMode: 'invert' },
]

export const lowOf = (range: Range): number => (typeof range === 'number' ? range : range[0])

new BubbleEffect({ ...snow(), element: document.querySelector('p') }).update({ zIndex: undefined })
