import type { GivenOptions } from './types'

const BUBBLES: GivenOptions = { angle: [-180, 180], speed: [70, 320], drag: 2.5, gravity: -60, size: [9, 18] }

/** What lies under the options of a burst, in place of an effect's defaults: no count yet, and with no preset, bubbles to all sides. */
export function burstBase({ preset }: GivenOptions): GivenOptions {
  return { burst: 0, ...(!preset?.length && BUBBLES) }
}
