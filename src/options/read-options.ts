// The one way from a caller's options to checked ones, for the main entry and the light one.
import { applyCheck, isText, OWN_PREFIX } from '../basics/checks'
import { quote, shorten, warnOnce } from '../basics/messages'
import { flattenLayers, MOST_LAYERS } from './layers'
import { burstRules, controllerRules, layerRules, pageRules } from './table'
import type { BubbleOptions, GivenOptions } from './types'

/** Where entries differ. One may refuse what another takes, but never gives it another meaning. */
export interface OptionReader {
  /** Gives the value of a known option in checked form, or throws. */
  readValue(name: string, value: unknown): unknown
  /** Gives the presets that a text names, or throws the reason. */
  readNames(text: string): unknown
  /** What a message about `preset` says of names. */
  aboutNames: string
}

/** Lists, presets and options that one `preset` may be made of. It ends one that makes itself anew for ever. */
const MOST_ENTRIES = 200

function readLayers(preset: unknown, reader: OptionReader): GivenOptions[] {
  let entries = 0
  const layers = flattenLayers(
    preset,
    (own) => readOptions(own, reader),
    (entry, holders) => {
      if (holders.includes(entry)) throw new Error('it contains itself')
      if (++entries > MOST_ENTRIES)
        throw new Error(`it has more than ${MOST_LAYERS} layers, or contains itself`)
      if (isText(entry)) return reader.readNames(entry)
      if (Object(entry) !== entry) throw new Error(`${quote(entry)} is no layer`)
      return entry
    },
  )
  if (layers.length > MOST_LAYERS) throw new Error(`it has ${layers.length} layers`)
  return layers
}

/** Gives the checked layers of a `preset`, or throws an error that calls it `label`. */
export function readPreset(preset: unknown, reader: OptionReader, label: string): unknown {
  const accepts = `a preset or a list of up to ${MOST_LAYERS} layers${reader.aboutNames}`
  return applyCheck({ accepts, read: (value) => readLayers(value, reader) }, {}, preset, label)
}

function hintFor(name: string, { preset }: BubbleOptions<string>): string {
  if (name === 'count') return '; the number of particles in a burst is the option burst'
  return preset ? "; a preset's own settings go in its call, as in flag({ text: 'Hi' })" : ''
}

/** Checks the given options. One that is `undefined` stays so, to mean its default. */
export function readOptions(
  options: BubbleOptions<string>,
  reader: OptionReader,
  isBurst?: boolean,
): GivenOptions {
  if (typeof options !== 'object') {
    const got = typeof options === 'function' ? 'a function (a preset goes in { preset })' : quote(options)
    throw new TypeError(`${OWN_PREFIX}options must be an object; got ${got}`)
  }
  if (options && 'nodeType' in options) warnOnce('got an element as the options; write { element }')
  const names = [...Object.keys({ ...layerRules, ...pageRules, ...controllerRules, ...burstRules }), 'preset']
  const checked: Record<string, unknown> = {}
  for (const [name, value] of Object.entries(options ?? {})) {
    if (!names.includes(name)) warnOnce(`unknown option ${shorten(name)}${hintFor(name, options)}`)
    else if (value === undefined) checked[name] = value
    else if (name in burstRules && !isBurst)
      warnOnce(`${name} is an option of burst(), and does nothing in an effect`)
    else checked[name] = name === 'preset' ? readPreset(value, reader, name) : reader.readValue(name, value)
  }
  return checked
}
