import { lookOf, type Choices } from './choices'
import { shapeOf, type Values } from './look'
import { kindOf, PLAIN, TIMED } from './presets'
import { recipeOf, type Recipe } from './recipe'

/** They concern a trail, and a burst has none. */
const NOT_FOR_BURSTS = ['spacing', 'scatter', 'inherit']
/** Of the whole effect's options, those that mean the same for a burst. */
const WHOLE_FOR_BURSTS = ['timeScale', 'blendMode', 'maxFps', 'media', 'disabled']

function makesBurst(preset: string, look: Values): boolean {
  // Six plain bubbles are no celebration.
  if (preset === PLAIN) return !!shapeOf(preset, look)
  return TIMED.includes(preset) || ['trail', 'burst'].includes(kindOf(preset))
}

function forBurst(look: Values): Values {
  // No burst on a click in the page must not mean an empty one from the button.
  const kept = Object.entries(look).filter(
    ([name, value]) => !NOT_FOR_BURSTS.includes(name) && !(name === 'burst' && value === '0'),
  )
  return Object.fromEntries(kept)
}

/** The chosen look as one burst. If no layer makes one, it is confetti in the first colours that were chosen. */
export function burstRecipeOf(choices: Choices): Recipe {
  const layers = choices.layers.filter((preset) => makesBurst(preset, lookOf(choices, preset)))
  if (!layers.length) {
    const colors = choices.layers.map((preset) => lookOf(choices, preset).colors).find(Boolean)
    return recipeOf({ layers: ['confetti'], looks: { confetti: { colors } }, whole: {} })
  }
  return recipeOf({
    layers,
    looks: Object.fromEntries(layers.map((preset) => [preset, forBurst(lookOf(choices, preset))])),
    whole: Object.fromEntries(WHOLE_FOR_BURSTS.map((name) => [name, choices.whole[name]])),
  })
}
