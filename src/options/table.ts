import { readColors, readElement, readMedia, readSelector, readStrokeColor } from './css-values'
import { choice, isAction, number, orAction, range, type Rule } from './rules'
import { readShapes } from './shapes'
import type { EffectSettings, LayerSettings } from './types'

const MOST_BEHAVIORS = 32

function readBehaviors(value: unknown): unknown[] | undefined {
  const list = [value].flat()
  return list.length <= MOST_BEHAVIORS && list.every((entry) => typeof entry === 'function')
    ? list
    : undefined
}

/** The options that each layer has for itself: what they accept, and their defaults. */
export const layerRules: Record<keyof LayerSettings, Rule> = {
  colors: {
    accepts: '1 to 256 CSS colours, such as hotpink or #ff69b4',
    read: readColors,
    fallback: ['#e6f1f7'],
  },
  colorMode: choice('random', 'cycle', 'life', 'drift'),
  strokeColor: { accepts: 'a CSS colour, auto or none', read: readStrokeColor, fallback: '#3a92c5' },
  lifespan: range({ min: 0.01, max: 30, unit: 'seconds', fallback: [1, 2] }),
  size: range({ min: 0, max: 512, unit: 'px', fallback: [8, 8] }),
  shape: {
    accepts:
      '1 to 256 of circle, { text }, { image }, { path } or { draw } (on a tag: data-text, data-image or data-path)',
    read: readShapes,
    fallback: ['circle'],
  },
  speed: range({ min: 0, max: 1e4, unit: 'px/s', fallback: [24, 84] }),
  angle: range({ min: -720, max: 720, unit: 'degrees', fallback: [-5, 5] }),
  gravity: number({ min: -1e4, max: 1e4, unit: 'px/s2', fallback: -3 }),
  drag: number({ min: 0, max: 100, fallback: 0 }),
  wobble: number({ min: 0, max: 100, fallback: 1 }),
  spin: range({ min: -1e4, max: 1e4, unit: 'deg/s', fallback: [0, 0] }),
  flip: range({ min: -30, max: 30, unit: 'turns/s', fallback: [0, 0] }),
  stretch: number({ min: 0, max: 2, unit: 'seconds', fallback: 0 }),
  orient: choice(false, true),
  glow: number({ min: 0, max: 1, fallback: 0 }),
  inherit: number({ min: -2, max: 2, fallback: 0 }),
  scatter: number({ min: 0, max: 1e4, unit: 'px', fallback: 0 }),
  life: {
    accepts: 'a finite action',
    read: (value) => (isAction(value) && value.duration < Infinity ? value : undefined),
  },
  spacing: number({ min: 0.1, max: 1e4, unit: 'px', fallback: 12 }),
  trail: choice(true, false),
  burst: number({ min: 0, max: 1e5, whole: true, fallback: 6 }),
  maxParticles: number({ min: 1, max: 1e5, whole: true, fallback: 2000 }),
  behavior: { accepts: 'a function, or a list of up to 32', read: readBehaviors },
}

/** The options that belong to the whole effect. */
export const effectRules: Record<keyof EffectSettings, Rule> = {
  element: { accepts: 'an element, or a selector that matches one', read: readElement },
  touch: choice(true, false),
  ignore: {
    accepts: 'a selector',
    read: readSelector,
    fallback: 'pre, code, input, textarea, select, [contenteditable], [data-no-bubbles]',
  },
  autoplay: orAction(choice(false, true, 'idle')),
  intro: orAction(choice(false, true)),
  timeScale: number({ min: 0, max: 100, unit: 'x', fallback: 1 }),
  unfocused: choice('drain', 'pause', 'run'),
  reducedMotion: choice('respect', 'ignore'),
  zIndex: number({ min: -2147483648, max: 2147483647, whole: true }),
  autoStart: choice(true, false),
  seed: number({ min: -9007199254740992, max: 9007199254740992 }),
  media: { accepts: 'a media query that this browser knows, such as (pointer: fine)', read: readMedia },
  disabled: choice(false, true),
  maxFps: number({ min: 1, max: 1000, unit: 'fps' }),
  blendMode: choice(
    ...['normal', 'multiply', 'screen', 'overlay', 'darken', 'lighten', 'color-dodge', 'color-burn'],
    ...['hard-light', 'soft-light', 'difference', 'exclusion', 'hue', 'saturation', 'color', 'luminosity'],
    'plus-lighter',
  ),
  hideCursor: choice(false, true),
}

/** Every option but `preset`, which is made of the others. */
export const optionTable: Record<string, Rule> = { ...layerRules, ...effectRules }

/** The name of every option. */
export function optionNames(): string[] {
  return [...Object.keys(optionTable), 'preset']
}
