import { quote, shorten, warnOnce } from '../basics/messages'
import { presetsNamed, type PresetCatalog } from './catalog'
import { isText, type Rule } from './rules'
import { optionNames, optionTable } from './table'
import type { BubbleOptions, GivenOptions } from './types'

const MOST_LAYERS = 8
/** Lists, presets and options that one `preset` may be made of. It ends one that makes itself anew for ever. */
const MOST_ENTRIES = 200
const OWN_MESSAGE = /^bubble-effect: /

/** Lays `above` over `below`. What is `undefined` there lets `below` show through. */
export function layOver(below: GivenOptions, above: GivenOptions): GivenOptions {
  return { ...below, ...Object.fromEntries(Object.entries(above).filter(([, value]) => value !== undefined)) }
}

/** Flattens whatever stands in `preset` into the checked options of each layer. */
function readLayers(preset: unknown, catalog: PresetCatalog | undefined): GivenOptions[] {
  let entries = 0
  const flatten = (entry: unknown, holders: unknown[]): GivenOptions[] => {
    if (holders.includes(entry)) throw new Error('it contains itself')
    if (++entries > MOST_ENTRIES)
      throw new Error(`it has more than ${MOST_LAYERS} layers, or contains itself`)
    const inner = (child: unknown): GivenOptions[] => flatten(child, [...holders, entry])
    if (isText(entry)) return inner(presetsNamed(entry, catalog))
    if (typeof entry === 'function') return inner(entry())
    if (Array.isArray(entry)) return entry.flatMap(inner)
    if (!entry || typeof entry !== 'object') throw new Error(`${quote(entry)} is no layer`)
    const { preset: base, ...own } = entry as BubbleOptions
    const checked = checkOptions(own)
    const below = base === undefined ? [] : inner(base)
    return below.length ? below.map((layer) => layOver(layer, checked)) : [checked]
  }
  const layers = flatten(preset, [])
  if (layers.length > MOST_LAYERS) throw new Error(`it has ${layers.length} layers`)
  return layers
}

function presetRule(catalog: PresetCatalog | undefined): Rule {
  const names = Object.keys(catalog ?? {}).join(', ') || 'only with bubble-effect.full.min.js'
  return {
    accepts: `a preset or a list of up to ${MOST_LAYERS} layers; by name, ${names}`,
    read: (value) => readLayers(value, catalog),
  }
}

/** Gives a value in checked form, or throws an error that calls it `label`. */
export function checkByRule({ accepts, read, numeric }: Rule, value: unknown, label: string): unknown {
  let reason = ''
  try {
    const checked = read(value)
    if (checked !== undefined) return checked
  } catch (error) {
    const message = String((error as Error | undefined)?.message ?? error)
    // A browser's message may quote the whole value.
    reason = ` (${OWN_MESSAGE.test(message) ? message.replace(OWN_MESSAGE, '') : shorten(message, 120)})`
  }
  const Refusal = numeric && typeof [value].flat()[0] === 'number' ? RangeError : TypeError
  throw new Refusal(`bubble-effect: ${label} must be ${accepts}; got ${quote(value)}${reason}`)
}

/** Gives one option's value in checked form, or throws an error that calls the option `label`. */
export function checkOption(
  name: string,
  value: unknown,
  catalog?: PresetCatalog,
  label: string = name,
): unknown {
  return checkByRule(name === 'preset' ? presetRule(catalog) : optionTable[name], value, label)
}

function hintFor(name: string, { preset }: BubbleOptions): string {
  if (name === 'count') return '; the number of particles in a burst is the option burst'
  return preset ? "; a preset's own settings go in its call, as in flag({ text: 'Hi' })" : ''
}

/** Checks the given options. One that is `undefined` stays so, to mean its default. */
export function checkOptions(options: BubbleOptions, catalog?: PresetCatalog): GivenOptions {
  if (typeof options !== 'object') {
    const got = typeof options === 'function' ? 'a function (a preset goes in { preset })' : quote(options)
    throw new TypeError(`bubble-effect: options must be an object; got ${got}`)
  }
  if (options && 'nodeType' in options) warnOnce('got an element as the options; write { element }')
  const names = optionNames()
  const checked: Record<string, unknown> = {}
  for (const [name, value] of Object.entries(options ?? {})) {
    if (!names.includes(name)) warnOnce(`unknown option ${shorten(name)}${hintFor(name, options)}`)
    else checked[name] = value === undefined ? value : checkOption(name, value, catalog)
  }
  return checked
}
