import { repel, shower } from '../behaviors/index'
import { definePreset } from './define'
import { comeAndGo, meander, weather, WEATHER_RULES, type WeatherSettings } from './weather'

/** A cherry petal with its notch, and one that is curled. */
const NOTCHED = 'M0 10C-9 4-8-7-2.5-10L0-7L2.5-10C8-7 9 4 0 10Z'
const CURLED = 'M-2 10C-9 2-6-8 3-10C3-5 10 3-2 10Z'

/** Blossom that tumbles in the wind. */
export const petals = /* @__PURE__ */ definePreset<WeatherSettings>(WEATHER_RULES, ({ density = 55 }) =>
  weather({
    shape: [{ path: NOTCHED }, { path: CURLED }],
    colors: ['#ffb3cb', '#ff9dbd', '#ffc9da', '#fb86ae'],
    size: [11, 21],
    lifespan: [8, 13],
    speed: [60, 125],
    angle: [125, 160],
    spin: [-100, 100],
    flip: [0.15, 0.55],
    life: comeAndGo(0.04),
    behavior: [shower({ density }), meander(1.4, 1.5), repel({ radius: 120 })],
  }),
)
