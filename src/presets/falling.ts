import {
  backOut,
  delay,
  ease,
  fadeOut,
  fadeTo,
  quadIn,
  repeat,
  scaleTo,
  sequence,
  spawn,
  type Action,
  type Pose,
} from '../actions/index'
import { sprites } from '../parts/sprites'
import { ARROW_SHAPE, drawSnowflake, SPARKLE } from './artwork'
import { definePreset } from './define'

function appearThenShrink(): Action<Pose> {
  return sequence(scaleTo(0, 0.4), ease(scaleTo(0.12, 1), backOut), ease(scaleTo(0.88, 0), quadIn))
}

/** Sparkles that twinkle as they sprinkle down. */
export const fairyDust = /* @__PURE__ */ definePreset({}, () => ({
  shape: { path: SPARKLE },
  colors: ['#f0417f', '#f2b824', '#1fb5c9', '#a274ff'],
  strokeColor: 'none',
  size: [7, 18],
  lifespan: [0.9, 1.5],
  speed: [15, 80],
  angle: [120, 240],
  gravity: 72,
  spin: [-120, 120],
  spacing: 9,
  burst: 14,
  life: spawn(appearThenShrink(), repeat(sequence(fadeTo(0.125, 0.55), fadeTo(0.125, 1)), 4)),
}))

/** Snowflakes that turn as they drift down. */
export const snow = /* @__PURE__ */ definePreset({}, () => ({
  shape: { draw: drawSnowflake },
  parts: [sprites],
  colors: ['#6db3ee', '#9ccdf7', '#4f9be0'],
  size: [9, 22],
  lifespan: [1.6, 2.8],
  speed: [30, 80],
  angle: [140, 220],
  gravity: 14,
  drag: 0.3,
  wobble: 2.5,
  spin: [-90, 90],
  spacing: 22,
  life: sequence(scaleTo(0, 0.4), scaleTo(0.1, 1), delay(0.45), spawn(scaleTo(0.45, 0.6), fadeOut(0.45))),
}))

/** Faces that hop, tumble down and shrink. */
export const emoji = /* @__PURE__ */ definePreset<{ text?: string | readonly string[] }>(
  { text: { kind: 'text' } },
  ({ text = '😀😂😆😊' }) => ({
    shape: { text },
    parts: [sprites],
    colors: 'currentColor',
    strokeColor: 'none',
    size: [18, 28],
    lifespan: [1.1, 1.8],
    speed: [30, 100],
    angle: [-80, 80],
    gravity: 260,
    spin: [-80, 80],
    spacing: 32,
    life: appearThenShrink(),
  }),
)

/** Letters that are flung in all directions. */
export const characters = /* @__PURE__ */ definePreset<{ text?: string | readonly string[]; font?: string }>(
  { text: { kind: 'text' }, font: { kind: 'font' } },
  ({ text = 'hello', font = 'bold Georgia, serif' }) => ({
    shape: { text, font },
    parts: [sprites],
    colors: ['#8a4dff', '#b45fe0', '#d9689f', '#6f7dff'],
    strokeColor: 'none',
    size: [18, 30],
    lifespan: [1.1, 1.9],
    speed: [60, 240],
    angle: [-180, 180],
    gravity: 30,
    drag: 2,
    spin: [-50, 50],
    spacing: 20,
    life: appearThenShrink(),
  }),
)

/** Still copies of the pointer, or of an image, that fade along its path. */
export const ghost = /* @__PURE__ */ definePreset<{ image?: string | HTMLImageElement }>(
  { image: { kind: 'image' } },
  ({ image }) => ({
    shape: image ? { image } : ARROW_SHAPE,
    parts: [sprites],
    colors: 'currentColor',
    strokeColor: 'none',
    size: 19,
    lifespan: 0.7,
    speed: 0,
    gravity: 0,
    wobble: 0,
    spacing: 16,
    burst: 0,
    life: sequence(fadeTo(0, 0.6), fadeOut(1)),
  }),
)
