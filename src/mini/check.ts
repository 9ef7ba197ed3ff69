import { applyCheck, isText, OWN_PREFIX } from '../basics/checks'
import { quote, shorten, warnOnce } from '../basics/messages'
import { flattenLayers, MOST_LAYERS } from '../options/layers'
import { resolveLight } from '../options/resolve-light'
import { layerRules, optionTable, pageRules } from '../options/table'
import type { BubbleOptions, FilledLayerOptions, GivenOptions } from '../options/types'
import { VALUE_CHECKS } from '../options/value-checks'
import { takeValues } from '../options/values'
import { pathOf } from '../render/figures'
import type { PaintParts } from '../render/paint-types'
import { Layer, type LayerParts } from '../simulation/layer'
import type { MiniBurstOptions } from './types'

function refuse(message: string): never {
  throw new TypeError(OWN_PREFIX + message)
}

function checkOwn(options: BubbleOptions, isBurst: boolean): GivenOptions {
  for (const [name, value] of Object.entries(options)) {
    const rule = Object.hasOwn(optionTable, name) ? optionTable[name] : undefined
    const isTaken = name in layerRules || name in pageRules || (isBurst && name === 'signal')
    if (!rule) warnOnce(`unknown option ${shorten(name)}`)
    else if (value === undefined) continue
    else if (name === 'signal' && !isBurst)
      warnOnce('signal is an option of burst(); play() gives a function that ends it')
    else if (!isTaken)
      warnOnce(`bubble-effect/mini has no option ${name}; import from bubble-effect for that`)
    else applyCheck(VALUE_CHECKS[rule.kind], rule as never, value, name)
  }
  return {}
}

function warnOfMissingParts(settings: FilledLayerOptions): void {
  const parts: LayerParts & PaintParts = new Layer(settings, 0).parts
  const advise = (what: string, part: string): void =>
    warnOnce(`${what} needs parts: [${part}], which bubble-effect/mini exports`)
  if (!parts.sprites && settings.shape.some((shape) => shape !== 'circle' && !pathOf(shape)))
    advise('a text, image or drawn shape', 'sprites')
  if (!parts.sprites && settings.glow) advise('glow', 'sprites')
  if (!parts.streaks && settings.stretch && settings.shape.includes('circle')) advise('stretch', 'streaks')
  if (!parts.behaviors && settings.behavior?.length) advise('a behaviour of your own', 'ownBehaviors')
}

/** Throws for a wrong value, as the main entry does, and warns of what this entry lacks. */
export function checkMiniOptions(options: MiniBurstOptions, isBurst: boolean): void {
  if (!options || typeof options !== 'object')
    refuse(`options must be an object, and a preset goes in { preset }; got ${quote(options)}`)
  // A server has no parser to ask about colours, and shows nothing.
  if (typeof document === 'undefined') return
  const layers = flattenLayers(
    options,
    (own) => checkOwn(own, isBurst),
    (entry, holders) => {
      if (holders.includes(entry)) refuse('preset contains itself')
      if (isText(entry))
        refuse(`bubble-effect/mini takes no names; import ${quote(entry)} from bubble-effect/presets`)
      return Object(entry) === entry
        ? entry
        : refuse(`preset must be a preset or a list of layers; got ${quote(entry)}`)
    },
  )
  if (layers.length > MOST_LAYERS)
    refuse(`preset must be a list of up to ${MOST_LAYERS} layers; got ${layers.length}`)
  resolveLight(takeValues(options)).layers.forEach(warnOfMissingParts)
}
