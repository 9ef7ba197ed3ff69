// The smallest script, and the smallest entry, that can play a recipe.
import { scripts } from 'weights'
import { controllerRules, type Behavior } from '../library'
import { defaultsOf, kindOf } from '../model/presets'
import { presetsOf, type LayerRecipe, type Recipe } from '../model/recipe'

/** Of the controller's options, those that a mini script serves by itself. */
const TAG_CONDITIONS = ['media', 'dates', 'disabled']
/** The options of a burst that the light one lacks. */
const PLACES = ['to', 'origin', 'within']

function partsFor({ preset, options: own }: LayerRecipe, recipe: Recipe): string[] {
  const options = { ...own, ...recipe.options }
  const valuesOf = (name: string): unknown[] =>
    name in options ? [options[name]] : defaultsOf(name, [preset]).flat()
  const brought = [
    ...valuesOf('parts'),
    ...valuesOf('behavior').flatMap((behavior) => (behavior as Behavior | undefined)?.parts),
  ]
  const lacks = (part: string): boolean => !brought.some((each) => part in Object(each))
  const needsSprites = 'text' in Object(options.shape) || !!options.glow
  const needsStreaks = valuesOf('stretch').some(Boolean) && valuesOf('shape').includes('circle')
  return [
    ...(needsSprites && lacks('sprites') ? ['sprites'] : []),
    ...(needsStreaks && lacks('streaks') ? ['streaks'] : []),
  ]
}

/** What `bubble-effect/mini` must be handed beyond what the presets bring, by the names of its exports. */
export function partsOf(recipe: Recipe): string[] {
  return [...new Set(recipe.layers.flatMap((layer) => partsFor(layer, recipe)))]
}

function heavyOptions({ options }: Recipe): string[] {
  return Object.keys(options).filter((name) => name in controllerRules || PLACES.includes(name))
}

export function suitsMini(recipe: Recipe): boolean {
  return !heavyOptions(recipe).length
}

function largeScript(recipe: Recipe): string {
  return presetsOf(recipe).length ? 'bubble-effect.full.min.js' : 'bubble-effect.min.js'
}

/** Its path under `dist/`. Only the full script has layers. */
export function scriptFor(recipe: Recipe): string {
  const mini = `mini/${recipe.layers[0].preset}.js`
  const isLight =
    heavyOptions(recipe).every((name) => TAG_CONDITIONS.includes(name)) && !partsOf(recipe).length
  return recipe.layers.length === 1 && isLight ? mini : largeScript(recipe)
}

/** Each layer as an effect of its own, if their scripts together weigh less than the one that plays them all. */
export function lighterApart(recipe: Recipe): Recipe[] {
  const apart = recipe.layers.map((layer) => ({ layers: [layer], options: recipe.options }))
  const files = new Set(apart.map(scriptFor))
  const bytes = [...files].reduce((sum, file) => sum + scripts[file].bytes, 0)
  // The same tag twice is one effect.
  return files.size === apart.length && bytes < scripts[scriptFor(recipe)].bytes ? apart : []
}

/** Of the mini scripts, only those of click presets serve buttons. */
export function scriptForButton(recipe: Recipe): string {
  return kindOf(recipe.layers[0].preset) === 'burst' ? scriptFor(recipe) : largeScript(recipe)
}
