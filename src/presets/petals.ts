import { repel, shower } from '../behaviors/index'
import { definePreset } from './define'
import { fading } from './fading'
import { meander, weather } from './weather'
import { gusts, WINDY_RULES, type WindySettings } from './wind'

/** A cherry petal with its notch, and one that is curled. */
const NOTCHED = 'M0 10C-10 3-9-7-3-10L0-7.5L3-10C9-7 10 3 0 10Z'
const CURLED = 'M-3 10C-10 1-7-10 3-10C11-8 9 4-3 10Z'

/** Blossom that tumbles in the wind. */
export const petals = /* @__PURE__ */ definePreset<WindySettings>(WINDY_RULES, ({ density = 90, wind }) =>
  weather({
    shape: [{ path: NOTCHED }, { path: CURLED }],
    // Strong pinks, since the shaded side of a pale one is grey.
    colors: ['#ff8cb8', '#ff78ac', '#ff85a3', '#ff6ba6'],
    size: [13, 24],
    lifespan: [8, 13],
    speed: [60, 125],
    angle: [125, 160],
    spin: [-100, 100],
    flip: [0.15, 0.55],
    life: fading(0.04, 0.04),
    behavior: [...gusts(wind), shower({ density }), meander(1.4, 1.5), repel({ radius: 120 })],
  }),
)
