import {
  choice,
  isAction,
  isText,
  number,
  range,
  readColors,
  readElement,
  readSelector,
  readShapes,
  type Rule,
} from './rules'
import { squash } from './text'
import type { BubbleOptions } from './types'

/** Every option but `preset`, which is made of the others: what it accepts, and its default. */
export const optionTable: Record<Exclude<keyof BubbleOptions, 'preset'>, Rule> = {
  element: ['an element, or a selector that matches one', readElement],
  colors: ['1 to 256 CSS colours, such as hotpink or #ff69b4', readColors, ['#e6f1f7']],
  colorMode: choice(['random', 'cycle', 'life']),
  strokeColor: [
    'a CSS colour, auto or none',
    (value) =>
      isText(value) && /^(auto|none)$/.test(squash(value)) ? squash(value) : readColors([value])?.[0],
    '#3a92c5',
  ],
  lifespan: range([1, 2], 0.01, 30, 'seconds'),
  size: range([8, 8], 0, 512, 'px'),
  shape: [
    '1 to 256 of circle, { text }, { image }, { path } or { draw } (text, image and path have attributes of their own)',
    readShapes,
    ['circle'],
  ],
  speed: range([24, 84], 0, 1e4, 'px/s'),
  angle: range([-5, 5], -720, 720, 'degrees'),
  gravity: number(-3, -1e4, 1e4, 'px/s2'),
  drag: number(0, 0, 100),
  wobble: number(1, 0, 100),
  spin: range([0, 0], -1e4, 1e4, 'deg/s'),
  life: ['a finite action', (value) => (isAction(value) && value.duration < Infinity ? value : undefined)],
  spacing: number(12, 1, 1e4, 'px'),
  trail: choice([true, false]),
  burst: number(6, 0, 1e5, '', true),
  touch: choice([true, false]),
  ignore: [
    'a selector',
    readSelector,
    'pre, code, input, textarea, select, [contenteditable], [data-no-bubbles]',
  ],
  autoplay: choice([false, true, 'idle'], true),
  intro: choice([false, true], true),
  timeScale: number(1, 0, 100, 'x'),
  maxParticles: number(2000, 1, 1e5, '', true),
  unfocused: choice(['drain', 'pause', 'run']),
  reducedMotion: choice(['respect', 'ignore']),
  zIndex: number(undefined, -(2 ** 31), 2 ** 31 - 1, '', true),
  autoStart: choice([true, false]),
  seed: number(undefined, -(2 ** 53), 2 ** 53),
  behavior: ['a function', (value) => (typeof value === 'function' ? value : undefined)],
}

/** The name of every option. */
export function optionNames(): string[] {
  return [...Object.keys(optionTable), 'preset']
}
