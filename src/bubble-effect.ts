import { Controller, instances } from './controller'
import { knownPresets, type PresetCatalog } from './options/catalog'
import { finishAllDust } from './page/running-dust'
import { isEnabled, setEnabled } from './page/watch/visitor'
import { endAllBursts } from './wiring/burst-show'

export type { EffectState } from './controller'

/**
 * Particles that follow the pointer, over the page or inside one element. Where the full script or the element has
 * brought the presets, `new BubbleEffect<string>(…)` takes their names.
 */
export class BubbleEffect<Name extends string = never> extends Controller<Name> {
  /** @internal The presets that can be asked for by name. */
  static get presets(): PresetCatalog | undefined {
    return knownPresets.catalog
  }

  /** @internal */
  static set presets(catalog: PresetCatalog | undefined) {
    knownPresets.catalog = catalog
  }

  /** Every effect that has not been destroyed. */
  static get instances(): readonly BubbleEffect[] {
    return [...instances]
  }

  /** The visitor's switch for all effects. Setting it stores nothing; a `data-bubbles-toggle` button does. */
  static get enabled(): boolean {
    return isEnabled()
  }

  static set enabled(value: boolean) {
    setEnabled(value)
  }

  /** Stops and clears every effect, and ends every burst and all dust. */
  static stopAll(): void {
    endAllBursts()
    finishAllDust()
    for (const effect of [...instances]) {
      effect.stop()
      effect.clear()
    }
  }

  static destroyAll(): void {
    endAllBursts()
    finishAllDust()
    for (const effect of [...instances]) effect.destroy()
  }
}
