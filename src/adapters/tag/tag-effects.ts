import { warnOnce } from '../../basics/messages'
import { native } from '../../basics/native'
import type { BubbleEffect } from '../../bubble-effect'
import type { BubbleOptions } from '../../options/types'
import { writtenNames } from '../attributes/attribute-names'
import { scriptFields, type Field } from '../attributes/fields'
import { readerOf } from '../attributes/plain-fields'
import { createBinding } from '../binding'
import type { Report } from '../report'
import { whenLoaded } from '../watch-page'
import { startEach } from './each'
import { asksToStart, keyOf } from './tag-fields'
import type { Tag } from './tag-runner'

function hintAtEach({ label, text }: Field): void {
  const { length } = native(document).querySelectorAll(text)
  if (length > 1)
    console.info(
      `bubble-effect: ${label} has ${length} matches and takes the first; data-each takes them all`,
    )
}

/** Starts one effect, over the page or on the match of `element`, and gives its undo. */
function startOne(
  Effect: typeof BubbleEffect,
  element: Field | undefined,
  options: BubbleOptions<string>,
  report: Report,
  onDestroyed: () => void,
): () => void {
  let cancelHint: (() => void) | undefined
  const binding = createBinding(Effect, {
    report,
    elementLabel: element?.label,
    onDestroyed,
    onEffect() {
      if (element?.text) cancelHint ??= whenLoaded(() => hintAtEach(element))
    },
  })
  binding.apply(options)
  return () => {
    cancelHint?.()
    binding.release()
  }
}

/** Gives nothing for a tag that asks for no effect. */
export function readTag(
  Effect: typeof BubbleEffect,
  script: HTMLScriptElement,
  report: Report,
): Tag | undefined {
  const { presets } = Effect
  const all = scriptFields(script, [...writtenNames(presets), 'auto', 'each'], presets)
  const { auto, each, ...fields } = all
  const options = readerOf(Effect)(fields, presets, report)
  if (!auto && !asksToStart(all) && script.getAttribute('data-snippet') !== 'inline') return
  return {
    key: keyOf(all),
    start(onDestroyed) {
      if (!each?.text) return startOne(Effect, fields.element, options, report, onDestroyed)
      if (options.element) warnOnce(`${fields.element.label} does nothing beside ${each.label}`)
      return startEach(Effect, each, options, report, onDestroyed)
    },
  }
}
