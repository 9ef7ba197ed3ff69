import type { Point } from './actions/action'
import { quote } from './basics/messages'
import { knownPresets } from './options/catalog'
import { checkOption, checkOptions } from './options/check'
import { resolveSettings } from './options/resolve'
import type { BubbleOptions, GivenOptions } from './options/types'
import { spotAt, spotOfElement, spotOfEvent, type Spot, type TargetEvent } from './page/input/burst-target'
import { isElement } from './page/dom'
import { canShow } from './page/can-show'
import { Layer } from './simulation/layer'
import { seedOfLayer } from './simulation/layer-stack'
import { playBurst } from './wiring/burst-show'
import { themeAt } from './wiring/paint-supply'

/** An element or its selector, an event, or a point of the viewport. */
export type BurstTarget = Element | string | Pick<TargetEvent, 'type' | 'target'> | Point

const USUAL_COUNT = 30
/** A burst with no preset: bubbles to all sides. */
const BUBBLES: GivenOptions = { angle: [-180, 180], speed: [70, 320], drag: 2.5, gravity: -60, size: [9, 18] }

function spotOf(target: BurstTarget): Spot {
  if (typeof target === 'string' || isElement(target)) {
    return spotOfElement(checkOption('element', target, undefined, 'the target of a burst') as Element)
  }
  const { x, y, type } = (target ?? {}) as Point & TargetEvent
  const spot = type ? spotOfEvent(target as TargetEvent) : spotAt(x, y)
  if (spot && Number.isFinite(spot.x) && Number.isFinite(spot.y)) return spot
  throw new TypeError(
    `bubble-effect: the target of a burst must be an element, a selector, an event or { x, y }; got ${quote(target)}`,
  )
}

/**
 * Throws particles from a target, once, over the whole page. The promise resolves when the last has gone,
 * or at once if none may show. A wrong target or option throws.
 */
export function burst(target: BurstTarget, options: BubbleOptions = {}): Promise<void> {
  const given = checkOptions(options, knownPresets.catalog)
  const settings = resolveSettings(given, { burst: USUAL_COUNT, ...(!given.preset?.length && BUBBLES) })
  const { view, x, y, element } = spotOf(target)
  const seed = settings.seed ?? Math.random()

  const layers = settings.layers.map((layerSettings, index) => {
    // A preset that makes nothing of a click is still being asked for a burst.
    const count = given.burst ?? (layerSettings.burst || USUAL_COUNT)
    const layer = new Layer(layerSettings, seedOfLayer(seed, index))
    layer.emit(x, y, count)
    layer.stop()
    return layer
  })
  const palettes = canShow(view) ? layers.flatMap((layer) => layer.palettes) : []
  const themes = new Map(palettes.map((palette) => [palette, themeAt(element, palette)]))
  return new Promise((finish) => playBurst(view, { settings, layers, themes, finish }))
}
