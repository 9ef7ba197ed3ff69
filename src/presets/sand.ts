import { scatter } from '../dust/sand/scatter'
import { behaviors } from '../parts/behaviors'
import type { Behavior } from '../simulation/behavior'
import { definePreset } from './define'

export interface SandSettings {
  /** The elements that scatter. `[data-bubbles-sand]` by default. */
  selector?: string
}

/** Headlines and logos that scatter from the pointer as grains, and flow back. */
export const sand = /* @__PURE__ */ definePreset<SandSettings>(
  { selector: { kind: 'selector' } },
  ({ selector = '[data-bubbles-sand]' }) => {
    const behavior: Behavior = (context) => scatter(selector, context)
    return {
      trail: false,
      burst: 0,
      behavior: Object.assign(behavior, { recipe: ['sand', selector], parts: [behaviors] }),
    }
  },
)
