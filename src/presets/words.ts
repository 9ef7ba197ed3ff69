import { backOut, delay, ease, fadeOut, scaleTo, sequence, spawn } from '../actions/index'
import { quote } from '../basics/messages'
import { sprites } from '../parts/sprites'
import { definePreset } from './define'

/** Commas and their like part phrases; without any, spaces part words. The comma of 1,000 parts nothing. */
function split(text: string): string[] {
  const phrases = text.trim().split(/,(?!\d{3})|[;|\n，；、]/)
  const pieces = phrases.length > 1 ? phrases : text.split(/\s/)
  return pieces.map((piece) => piece.trim()).filter(Boolean)
}

function wordsOf(text: string | readonly string[]): readonly string[] {
  const list = typeof text === 'string' ? split(text) : text
  if (list.join('').trim()) return list
  throw new TypeError(`bubble-effect: text must have a word in it; got ${quote(text)}`)
}

/** Each click or tap floats up the next of a list of words. */
export const words = /* @__PURE__ */ definePreset<{ text?: string | readonly string[]; font?: string }>(
  { text: { kind: 'text' }, font: { kind: 'font' } },
  ({ text = 'Wow! Nice Yes! Lovely Bravo', font = '800 system-ui, sans-serif' }) => ({
    shape: { text: wordsOf(text), font },
    parts: [sprites],
    colors: ['#f5356e', '#f57c00', '#10ad7a', '#2b8cff', '#a259f7'],
    colorMode: 'cycle',
    strokeColor: 'none',
    size: 24,
    lifespan: 1.5,
    speed: [150, 180],
    angle: [-14, 14],
    gravity: -40,
    drag: 2.2,
    wobble: 0,
    spin: [-8, 8],
    trail: false,
    burst: 1,
    life: spawn(
      sequence(scaleTo(0, 0.4), ease(scaleTo(0.2, 1), backOut)),
      sequence(delay(0.65), fadeOut(0.35)),
    ),
  }),
)
