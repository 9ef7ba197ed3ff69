import { warnOnce } from '../../basics/messages'
import { native } from '../../basics/native'
import type { BubbleEffect } from '../../bubble-effect'
import type { PresetCatalog } from '../../options/catalog'
import type { BubbleOptions } from '../../options/types'
import { attributeNames } from '../attributes/attribute-names'
import { readFields } from '../attributes/attributes'
import { createBinding } from '../binding'
import { startEach } from './each'
import { addressFields, attributeFields, type Field } from '../attributes/fields'
import { whenLoaded } from '../watch-page'
import type { Report } from '../report'

/** What a script tag asks for. */
export interface Tag {
  /** The same for tags that ask for the same. */
  key: string
  options: BubbleOptions
  element?: Field
  each?: Field
}

/** Reads a tag's attributes, and below them its address. Gives nothing for a tag that asks for no effect. */
export function readTag(
  script: HTMLScriptElement,
  presets: PresetCatalog | undefined,
  report: Report,
): Tag | undefined {
  const names = [...attributeNames(presets), 'auto', 'each']
  const all = { ...addressFields(script.src, names), ...attributeFields(script, 'data-', names) }
  const { auto, each, ...fields } = all
  const options = readFields(fields, presets, report)
  // A preset's setting alone starts nothing: `data-locale` may well be another tool's.
  const hasOption = attributeNames().some((name) => fields[name])
  if (!hasOption && !auto && !each && script.getAttribute('data-snippet') !== 'inline') return
  const given = Object.keys(all).filter((name) => name !== 'auto' && (all[name].text || name in options))
  const key = JSON.stringify(given.sort().map((name) => [name, all[name].text]))
  return {
    key,
    options,
    element: options.element ? fields.element : undefined,
    each: each?.text ? each : undefined,
  }
}

function hintAtEach({ label, text }: Field): void {
  const { length } = native(document).querySelectorAll(text)
  if (length > 1)
    console.info(
      `bubble-effect: ${label} has ${length} matches and takes the first; data-each takes them all`,
    )
}

/** Starts what a tag asks for, and gives its undo. `onDestroyed` follows when someone else has ended it. */
export function startTag(
  Effect: typeof BubbleEffect,
  { options, element, each }: Tag,
  report: Report,
  onDestroyed: () => void,
): () => void {
  if (each && element) warnOnce(`${element.label} does nothing beside ${each.label}`)
  if (each) return startEach(Effect, each, options, report, onDestroyed)

  let cancelHint: (() => void) | undefined
  const binding = createBinding(Effect, {
    report,
    elementLabel: element?.label,
    onCreate(effect) {
      effect.addEventListener('statechange', () => effect.state === 'destroyed' && onDestroyed())
      if (element) cancelHint = whenLoaded(() => hintAtEach(element))
    },
  })
  binding.apply(options)
  return () => {
    cancelHint?.()
    binding.release()
  }
}
