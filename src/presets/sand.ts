import { scatter } from '../dust/sand/scatter'
import { behaviors } from '../parts/behaviors'
import type { Behavior } from '../simulation/behavior'
import { definePreset } from './define'

export interface SandSettings {
  /** The elements that scatter. `[data-bubbles-sand]` by default. */
  selector?: string
  /** Shows each match as round dots, this many pixels apart, from 3 to 40. Those dots are then the grains. */
  dots?: number
  /** Pixels from the pointer within which grains are pushed, from 5 to 400. 42 by default. */
  radius?: number
}

/** Headlines and logos that scatter from the pointer as grains, and flow back. */
export const sand = /* @__PURE__ */ definePreset<SandSettings>(
  {
    selector: { kind: 'selector' },
    dots: { kind: 'number', min: 3, max: 40, unit: 'px' },
    radius: { kind: 'number', min: 5, max: 400, unit: 'px' },
  },
  ({ selector = '[data-bubbles-sand]', dots, radius = 42 }) => {
    const behavior: Behavior = (context) => scatter(selector, { dots, radius }, context)
    const recipe = ['sand', selector, dots, radius]
    // Dots show before any pointer has come.
    return {
      trail: false,
      burst: 0,
      behavior: Object.assign(behavior, { recipe, parts: [behaviors], ambient: !!dots }),
    }
  },
)
