import { native } from '../../basics/native'
import { addListener } from '../../basics/zone'
import { checkOption } from '../../options/check'
import type { BurstOptions } from '../../options/types'
import { serveToggles } from '../../page/watch/toggle-buttons'
import { writtenNames } from '../attributes/attribute-names'
import { readerOf } from '../attributes/plain-fields'
import { reportMarkup as report } from '../report'
import { bursters, BUTTON, buttonOf, miniBursters, onButtonClick, type Burster } from './button-clicks'
import { buttonFields } from './button-fields'

function readButton(button: Element, burster: Burster): BurstOptions<string> {
  const { presets } = burster
  const fields = buttonFields(button, writtenNames(presets), presets)
  const options = readerOf(burster)(fields, presets, report)
  for (const name of ['within', 'to'] as const) {
    const selector = options[name] as string | undefined
    if (!selector) continue
    try {
      checkOption('ignore', selector, undefined, fields[name].label)
      // Of many cards, the button's own is meant.
      const own = name === 'within' && native(button).closest(selector)
      options[name] = checkOption(name, own || selector, undefined, fields[name].label) as Element
    } catch (error) {
      report(error)
      delete options[name]
    }
  }
  return options
}

/** Makes `data-bubbles-burst` work on every element, present or to come. Gives its undo. */
export function serveBurstButtons(own: Burster): () => void {
  const copies = bursters()
  copies.push(own)
  const unlisten = onButtonClick((event, button) => {
    if (copies[0] !== own) return
    const chosen = copies.find(({ presets }) => presets) ?? own
    const mini = !chosen.presets && miniBursters().find((each) => each.isNamedBy(button))
    if (mini) return mini.serve(event, button)
    try {
      const options = readButton(button, chosen)
      // An origin is a part of an element, wherever the pointer was.
      chosen.burst(options.origin ? button : event, options).catch(report)
    } catch (error) {
      report(error)
    }
  })
  return () => {
    copies.splice(copies.indexOf(own), 1)
    unlisten()
  }
}

/** Toggle buttons need a watcher, which no effect may provide. A page without burst buttons is spared it. */
function serveToggleOnceNeeded(): void {
  // A press or a focus comes before any click on a toggle.
  const types = ['DOMContentLoaded', 'pointerdown', 'focusin']
  const check = (event?: Event): void => {
    if (!native(document).querySelector(BUTTON) && !(event && buttonOf(event))) return
    for (const undo of undos) undo()
    serveToggles(window)
  }
  const undos = types.map((type) => addListener(window, type, check, { capture: true, passive: true }))
  check()
}

/** Serves both kinds of button for as long as the page lasts, however often a script is run. */
export function serveButtonsPermanently(own: Burster): void {
  if (typeof window === 'undefined' || bursters().includes(own)) return
  serveBurstButtons(own)
  serveToggleOnceNeeded()
}
