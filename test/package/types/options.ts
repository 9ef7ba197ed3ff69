// Each line compiles, or fails to where it says so.
import { BubbleEffect, burst, type BubbleOptions, type Preset, type Range } from 'bubble-effect'
import { flag, snow } from 'bubble-effect/presets'

const mine: Preset = () => ({ size: 3 })

export const accepted: BubbleOptions[] = [
  { lifespan: '1-2s', size: [1, 2], gravity: '-3', maxFps: 30, trail: 'no', autoplay: 'idle' },
  { preset: [snow, flag({ text: 'Hi' }), mine, [{ colors: 'gold' }]] },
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

// @ts-expect-error: the main entry knows no names
new BubbleEffect({ preset: 'snow' })
// @ts-expect-error: nor in a list
new BubbleEffect({ preset: [snow, { preset: ['dot'] }] })
// @ts-expect-error: nor later
new BubbleEffect().update({ preset: String(snow) })
// @ts-expect-error: nor in a burst
burst('#buy', { preset: 'confetti' })

// Beside the full script or the element, it does.
export const named: BubbleOptions<string> = { preset: ['snow', { preset: 'dot' }, flag] }
new BubbleEffect<string>(named).update({ preset: 'snow' })
burst<string>('#buy', { preset: 'confetti' })

export const lowOf = (range: Range): number => (typeof range === 'number' ? range : range[0])

new BubbleEffect({ ...snow(), element: document.querySelector('p') }).update({ zIndex: undefined })
