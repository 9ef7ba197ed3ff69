import { BubbleEffect } from '../../bubble-effect'
import { checkOptions } from '../../options/check'
import type { BubbleOptions } from '../../options/types'
import { createBinding, type Binding } from '../binding'
import { createReport } from '../report'
import { explainDeadButtons } from './app-buttons'
import { fetchPreset, missingPresets, presetsAtHand } from './fetched-presets'
import { withSettings } from './setting-props'

/** Whether a preset is asked for by name anywhere in these layers, which may contain themselves. */
function hasName(layers: unknown, seen: Set<unknown> = new Set()): boolean {
  if (!layers || typeof layers !== 'object' || seen.has(layers)) return typeof layers === 'string'
  seen.add(layers)
  return [Array.isArray(layers) ? layers : (layers as BubbleOptions<string>).preset]
    .flat()
    .some((layer) => hasName(layer, seen))
}

/** A binding for React and Vue. It takes the presets' settings too, and fetches a preset when it is first asked for by name. */
export function createComponentBinding(onEffect?: (effect: BubbleEffect | null) => void): Binding {
  const report = createReport()
  const binding = createBinding(BubbleEffect, { onEffect, report })
  /** The latest options, while they wait for their presets. */
  let waiting: BubbleOptions<string> | undefined
  let stopExplaining: (() => void) | undefined

  function apply(options: BubbleOptions<string>): void {
    waiting = undefined
    stopExplaining ??= explainDeadButtons()
    try {
      // It says what is wrong with options that are no object.
      if (typeof options !== 'object') checkOptions(options)
      if (options.element === null) return binding.release()
      if (!hasName(options)) return binding.apply(withSettings(options, undefined))
      const missing = missingPresets(options.preset)
      if (!missing.length) return binding.apply(withSettings(options, presetsAtHand()))
      waiting = options
      Promise.all(missing.map(fetchPreset)).then(() => waiting && apply(waiting), report)
    } catch (error) {
      report(error)
    }
  }

  return {
    get effect() {
      return binding.effect
    },
    apply,
    release() {
      waiting = undefined
      stopExplaining?.()
      stopExplaining = undefined
      binding.release()
    },
  }
}
