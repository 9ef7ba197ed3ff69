import { shapeOf, type Choices } from './choices'
import { kindOf } from './presets'
import { recipeOf, type Recipe } from './recipe'

/** They concern a trail or a pointer, and a burst has neither. */
const NOT_FOR_BURSTS = ['spacing', 'scatter', 'inherit', 'hideCursor']

/** The chosen look as one burst. Weather and followers make none, so if that is all there is, it is confetti. */
export function burstRecipeOf(choices: Choices): Recipe {
  const { layers } = choices
  // Text that was meant for a follower must not become the shape of the others.
  const values: Choices['values'] = { ...choices.values, shape: shapeOf(choices) }
  const flying = layers.filter((preset) => ['trail', 'burst'].includes(kindOf(preset)))
  if (!flying.length) return recipeOf({ layers: ['confetti'], values: { colors: values.colors } })
  // No burst on a click in the page must not mean an empty one from the button.
  const kept = Object.entries(values).filter(
    ([name, value]) => !NOT_FOR_BURSTS.includes(name) && !(name === 'burst' && value === '0'),
  )
  return recipeOf({ layers: flying, values: Object.fromEntries(kept) })
}
