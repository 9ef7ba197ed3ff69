import { warnOnce } from '../../basics/messages'
import { native } from '../../basics/native'
import type { BubbleEffect } from '../../bubble-effect'
import { presetsNamed, type PresetCatalog } from '../../options/catalog'
import { isForClicks } from '../../options/layers'
import type { BubbleOptions } from '../../options/types'
import { writtenNames } from '../attributes/attribute-names'
import { scriptFields, type Field } from '../attributes/fields'
import { readerOf } from '../attributes/plain-fields'
import { createBinding } from '../binding'
import { takes } from '../preset-settings'
import type { Report } from '../report'
import { whenLoaded } from '../watch-page'
import { startClickTag, type ClickTag } from './click-tags'
import { startEach } from './each'
import { asksToStart, firesAnywhere, keyOf } from './tag-fields'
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

/** The presets that a text names, with the names of their settings, if each does nothing but burst at a click. */
function clickPresetsNamed(text: string, catalog: PresetCatalog): ClickTag['presets'] | undefined {
  const chosen = presetsNamed(text, catalog)
  if (!chosen.length || !isForClicks(chosen)) return
  const entries = Object.entries(catalog).filter(([, preset]) => chosen.includes(preset))
  return Object.fromEntries(entries.map(([name, { settings = {} }]) => [name, Object.keys(settings)]))
}

/** Gives nothing for a tag that asks for no effect. */
export function readTag(
  Effect: typeof BubbleEffect,
  script: HTMLScriptElement,
  report: Report,
): Tag | undefined {
  const { presets } = Effect
  const all = scriptFields(script, [...writtenNames(presets), 'auto', 'each'], presets)
  const { each, ...fields } = all
  delete fields.auto
  const options = readerOf(Effect)(fields, presets, report)
  const isSetting = (name: string): boolean =>
    Object.values(presets ?? {}).some((preset) => takes(preset, name))
  if (script.getAttribute('data-snippet') !== 'inline' && !asksToStart(all, isSetting)) return

  function start(given: BubbleOptions<string>, onDestroyed: () => void): () => void {
    if (!each?.text) return startOne(Effect, fields.element, given, report, onDestroyed)
    if (given.element) warnOnce(`${fields.element.label} does nothing beside ${each.label}`)
    return startEach(Effect, each, given, report, onDestroyed)
  }

  const clickPresets = options.preset && clickPresetsNamed(fields.preset.text, presets!)
  if (!clickPresets) return { key: keyOf(all), start: (onDestroyed) => start(options, onDestroyed) }
  // These are for its buttons alone.
  const forPage = { ...options, within: undefined, origin: undefined, to: undefined }
  return {
    key: keyOf(all) + firesAnywhere(all),
    start: (onDestroyed) =>
      startClickTag({ presets: clickPresets, fields: all }, (takesTap) =>
        start({ ...forPage, takesTap }, onDestroyed),
      ),
  }
}
