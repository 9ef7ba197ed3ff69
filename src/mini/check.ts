// Options as the light entry takes them. It refuses whatever it could not do as the main entry does.
import { applyCheck, isText, OWN_PREFIX, type Check } from '../basics/checks'
import { CODE_CHECKS } from '../options/code-checks'
import { PLAIN_CHECKS } from '../options/plain-checks'
import { readOptions, type OptionReader } from '../options/read-options'
import { resolveLight } from '../options/resolve-light'
import { burstRules, layerRules, pageRules, type Rule } from '../options/table'
import type { FilledLayerOptions, GivenOptions } from '../options/types'
import { pathOf } from '../render/figures'
import type { PaintParts } from '../render/paint-types'
import { partsOf, type LayerParts } from '../simulation/layer'
import type { PageParts } from '../wiring/page-parts'
import type { MiniBurstOptions } from './types'

/** How to write what the main entry would also read from text. */
const FORMS: Record<string, string> = { number: '1.5', range: '[1, 2]', colors: "['red', 'blue']" }

function refuse(message: string): never {
  throw new TypeError(OWN_PREFIX + message)
}

/** `fullName` is the main entry's export that takes every option. */
const readerFor = (fullName: string): OptionReader => ({
  readValue(name, value) {
    const rules: Record<string, Rule> = { ...layerRules, ...pageRules, signal: burstRules.signal }
    const checks: Record<string, Check> = { ...PLAIN_CHECKS, ...CODE_CHECKS }
    const rule =
      rules[name] ??
      refuse(`bubble-effect/mini has no option ${name}; import { ${fullName} } from bubble-effect`)
    const form = isText(value) && FORMS[rule.kind]
    const label = form ? `${name}, which bubble-effect/mini takes as in ${form},` : name
    return applyCheck(checks[rule.kind], rule as never, value, label)
  },
  readNames() {
    throw new Error('bubble-effect/mini takes no names; import it from bubble-effect/presets')
  },
  aboutNames: '',
})

/** Without `pixels` or `streaks` a layer is only painted less well. */
function refuseMissingParts(layer: FilledLayerOptions): void {
  const parts: LayerParts & PaintParts & PageParts = partsOf(layer)
  const ask = (what: string, part: string): never =>
    refuse(`${what} needs parts: [${part}], which bubble-effect/mini exports`)
  if (!parts.sprites && layer.shape.some((shape) => shape !== 'circle' && !pathOf(shape)))
    ask('a text, image or drawn shape', 'sprites')
  if (!parts.sprites && layer.glow) ask('glow', 'sprites')
  // The library's behaviours bring their parts. A preset's parts are not all that another behaviour may use.
  const hasOwnBehavior = layer.behavior?.some((behavior) => !behavior.parts)
  if (hasOwnBehavior && !(parts.scheduler && parts.boxes && parts.hover && parts.lines))
    ask('a behavior of your own', 'ownBehaviors')
}

/** Gives options in long form. Throws for a wrong value, and for an option or a part that this entry lacks. */
export function checkMiniOptions(options: MiniBurstOptions, isBurst?: boolean): GivenOptions {
  const given = readOptions(options, readerFor(isBurst ? 'burst' : 'BubbleEffect'), isBurst)
  resolveLight(given).layers.forEach(refuseMissingParts)
  return given
}
