import { native } from '../../basics/native'
import type { BubbleEffect } from '../../bubble-effect'
import type { PresetCatalog } from '../../options/catalog'
import type { BubbleOptions } from '../../options/types'
import { serveToggles } from '../../page/watch/toggle-buttons'
import { attributeNames } from '../attributes/attribute-names'
import { readFields } from '../attributes/attributes'
import { attributeFields } from '../attributes/fields'
import { createReport, type Report } from '../report'

const BUTTON = '[data-bubbles-burst]'
/** On the window, so that all copies of the library share one listener. */
const COPIES = Symbol.for('bubble-effect.burst-buttons')

/** The options of a button, or none if it is switched off. JSX writes a bare attribute as `"true"`. */
function readButton(
  button: Element,
  presets: PresetCatalog | undefined,
  report: Report,
): BubbleOptions | undefined {
  const names = [...attributeNames(presets), 'count']
  // The name `burst` is taken by the presets here, so the number of particles is called `count`.
  const { burst: value, count, ...fields } = attributeFields(button, 'data-bubbles-', names)
  if (/^false$/i.test(value.text)) return
  if (!/^(true)?$/i.test(value.text)) fields.preset = value
  if (count) fields.burst = count
  return readFields(fields, presets, report)
}

/** The button that a click is for. A label passes its click on to its control, and that one counts. */
function buttonOf(event: Event): Element | undefined {
  const path = event.composedPath() as Element[]
  const button = path.find((node) => native(node).matches?.(BUTTON))
  const label = path.find((node) => native(node).localName === 'label') as HTMLLabelElement | undefined
  const control = label?.control
  return button && control && !path.includes(control) && native(button).contains(control) ? undefined : button
}

/** Toggle buttons need a watcher, which no effect may provide. A page without burst buttons is spared it. */
function serveToggleOnceNeeded(): void {
  // A press or a focus comes before any click on a toggle.
  const types = ['DOMContentLoaded', 'pointerdown', 'focusin']
  const check = (event?: Event): void => {
    if (!native(document).querySelector(BUTTON) && !(event && buttonOf(event))) return
    for (const type of types) window.removeEventListener(type, check, true)
    serveToggles(window)
  }
  for (const type of types) window.addEventListener(type, check, { capture: true, passive: true })
  check()
}

/** Makes `data-bubbles-burst` work on every element, present or to come. */
export function serveBurstButtons(Effect: typeof BubbleEffect): void {
  if (typeof window === 'undefined') return
  const page = window as { [COPIES]?: (typeof BubbleEffect)[] }
  const copies = (page[COPIES] ??= [])
  if (copies.push(Effect) > 1) return
  const report = createReport()

  function onClick(event: MouseEvent): void {
    const button = buttonOf(event)
    if (!button) return
    const Chosen = copies.find(({ presets }) => presets) ?? Effect
    try {
      const options = readButton(button, Chosen.presets, report)
      if (options) Chosen.burst(event, options).catch(report)
    } catch (error) {
      report(error)
    }
  }

  // In the capture phase: ahead of `stopPropagation`, and of a handler that removes the button.
  window.addEventListener('click', onClick, { capture: true, passive: true })
  serveToggleOnceNeeded()
}
