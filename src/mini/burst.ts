import { burstBase } from '../options/burst-base'
import { resolveLight } from '../options/resolve-light'
import type { GivenOptions } from '../options/types'
import { spotOf, type BurstTarget } from '../page/input/burst-target'
import { createPageOverlay } from '../page/overlay/page-overlay'
import { aimFrom, createBurst } from '../simulation/burst'
import { showBurst } from '../wiring/burst-show'

/** Throws a burst, from options that are already normalised, over the whole page. */
export function burstGiven(target: BurstTarget, given: GivenOptions): Promise<void> {
  const settings = resolveLight(given, burstBase(given))
  const spot = spotOf(target)
  const burst = createBurst(
    { layers: settings.layers, seed: settings.seed, presets: given.preset, count: given.burst },
    aimFrom(spot),
  )
  return showBurst({
    burst,
    spot,
    settings,
    signal: given.signal,
    createOverlay: ({ view }, wake) => createPageOverlay(view, wake),
  })
}
