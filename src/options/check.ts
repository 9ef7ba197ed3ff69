import { applyCheck, isText, OWN_PREFIX, type Check } from '../basics/checks'
import { quote, shorten, warnOnce } from '../basics/messages'
import { presetsNamed, type PresetCatalog } from './catalog'
import { fromText } from './from-text'
import { flattenLayers, MOST_LAYERS } from './layers'
import { burstRules, optionTable, type Rule } from './table'
import type { BubbleOptions, GivenOptions } from './types'
import { isAction, VALUE_CHECKS } from './value-checks'

/** Lists, presets and options that one `preset` may be made of. It ends one that makes itself anew for ever. */
const MOST_ENTRIES = 200

function readLayers(preset: unknown, catalog: PresetCatalog | undefined): GivenOptions[] {
  let entries = 0
  const layers = flattenLayers(
    preset,
    (own) => checkOptions(own),
    (entry, holders) => {
      if (holders.includes(entry)) throw new Error('it contains itself')
      if (++entries > MOST_ENTRIES)
        throw new Error(`it has more than ${MOST_LAYERS} layers, or contains itself`)
      if (isText(entry)) return presetsNamed(entry, catalog)
      if (Object(entry) !== entry) throw new Error(`${quote(entry)} is no layer`)
      return entry
    },
  )
  if (layers.length > MOST_LAYERS) throw new Error(`it has ${layers.length} layers`)
  return layers
}

function presetCheck(catalog: PresetCatalog | undefined): Check<unknown> {
  const names = Object.keys(catalog ?? {}).join(', ') || 'only with bubble-effect.full.min.js'
  return {
    accepts: `a preset or a list of up to ${MOST_LAYERS} layers; by name, ${names}`,
    read: (value) => readLayers(value, catalog),
  }
}

/** Gives a value, or the text of one, in checked form, or throws an error that calls it `label`. */
export function checkByRule(rule: Rule, value: unknown, label: string): unknown {
  const { orAction } = rule
  if (orAction && isAction(value)) return value
  const check = VALUE_CHECKS[rule.kind] as Check<unknown>
  const accepts = (): string =>
    `${isText(check.accepts) ? check.accepts : check.accepts(rule)}${orAction ? ', or an action' : ''}`
  return applyCheck(
    { ...check, accepts, read: (given) => check.read(fromText(rule, given), rule) },
    rule,
    value,
    label,
  )
}

/** Gives one option's value in checked form, or throws an error that calls the option `label`. */
export function checkOption(
  name: string,
  value: unknown,
  catalog?: PresetCatalog,
  label: string = name,
): unknown {
  return name === 'preset'
    ? applyCheck(presetCheck(catalog), {}, value, label)
    : checkByRule(optionTable[name], value, label)
}

function hintFor(name: string, { preset }: BubbleOptions): string {
  if (name === 'count') return '; the number of particles in a burst is the option burst'
  return preset ? "; a preset's own settings go in its call, as in flag({ text: 'Hi' })" : ''
}

/** Checks the given options. One that is `undefined` stays so, to mean its default. */
export function checkOptions(
  options: BubbleOptions,
  catalog?: PresetCatalog,
  isBurst?: boolean,
): GivenOptions {
  if (typeof options !== 'object') {
    const got = typeof options === 'function' ? 'a function (a preset goes in { preset })' : quote(options)
    throw new TypeError(`${OWN_PREFIX}options must be an object; got ${got}`)
  }
  if (options && 'nodeType' in options) warnOnce('got an element as the options; write { element }')
  const names = [...Object.keys(optionTable), 'preset']
  const checked: Record<string, unknown> = {}
  for (const [name, value] of Object.entries(options ?? {})) {
    if (!names.includes(name)) warnOnce(`unknown option ${shorten(name)}${hintFor(name, options)}`)
    else if (value === undefined) checked[name] = value
    else if (name in burstRules && !isBurst)
      warnOnce(`${name} is an option of burst(), and does nothing in an effect`)
    else checked[name] = checkOption(name, value, catalog)
  }
  return checked
}
