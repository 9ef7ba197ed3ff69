// The playground proper: it holds the choices, and hands them to the controls, the stage, the snippets and the address.
import { burstRecipeOf } from './model/burst'
import {
  firstChangedLook,
  lookOf,
  NO_CHOICES,
  withLayers,
  withLook,
  withValue,
  type Choices,
} from './model/choices'
import type { Field } from './model/fields'
import type { Values } from './model/look'
import { mended, problemsWith, type Problem } from './model/problems'
import { fromQuery, type Link } from './model/query'
import { recipeOf } from './model/recipe'
import { createAddress } from './view/address'
import { createBackdropSwitch } from './view/backdrop'
import { createColorNotes } from './view/color-notes'
import { createControls } from './view/controls'
import { find } from './view/dom'
import { createImageChecks } from './view/image-checks'
import { createKeepOffer } from './view/keep-offer'
import { createLayerList } from './view/layer-list'
import { createLayerTabs } from './view/layer-tabs'
import { showRefusals } from './view/link-notice'
import { createSnippetCards } from './view/snippet-cards'
import { createStage } from './view/stage'
import { createStarters } from './view/starters'

/** Opens the look in the address. Gives the function that starts over with other presets, in their own looks. */
export function createBench(): (layers: readonly string[]) => void {
  let choices = NO_CHOICES
  /** The last good choices that were not half typed. A wrong field keeps its value from these. */
  let settled = NO_CHOICES
  /** What the snippets and the address have. Unlike the stage, they do not wait for an image to load. */
  let offered = NO_CHOICES
  /** The layer that the fields show. */
  let tuned = choices.layers[0]
  /** The user's changes to a preset that another has replaced. */
  let aside: Values = {}
  /** A half-typed value is no mistake yet. */
  let typedIn: Field | undefined
  let told: readonly Problem[] = []
  let isEdited = false

  const stage = createStage()
  const address = createAddress(open)
  const checkImages = createImageChecks(() => (isEdited ? edit(choices, `${tuned} image`) : show()))
  const showBackdrop = createBackdropSwitch((backdrop) => edit({ ...choices, backdrop }, 'backdrop'))
  const showStarters = createStarters(choose)
  const showLayers = createLayerList(setLayers)
  const showTabs = createLayerTabs(tune)
  const showOffer = createKeepOffer((look) => {
    aside = {}
    edit(withLook(choices, tuned, { ...look, ...lookOf(choices, tuned) }))
  })
  const showColorNotes = createColorNotes()
  const showSnippets = createSnippetCards(({ preset, field }) => {
    tune(preset)
    controls.goTo(field)
  })
  const controls = createControls({
    onValue(field, value, isGradual) {
      typedIn = isGradual && field.type === 'text' ? field : undefined
      edit(withValue(choices, tuned, field, value), isGradual ? `${tuned} ${field.name}` : undefined)
    },
    onTyped() {
      typedIn = undefined
      address.endRun()
      show()
    },
  })

  function show(): void {
    const problems = [...problemsWith(choices), ...checkImages(choices)]
    const isExcused = ({ field }: Problem): boolean =>
      !!field && field === typedIn && !told.some((earlier) => earlier.field === field)
    const mistakes = problems.filter(({ message }) => message)
    told = mistakes.filter((problem) => !isExcused(problem))
    offered = mended(choices, settled, mistakes)
    const staged = mended(choices, settled, problems)
    if (!typedIn) settled = staged
    const recipe = recipeOf(offered)
    showBackdrop(choices.backdrop)
    showStarters(choices.layers)
    showLayers(choices.layers)
    showTabs(choices.layers, tuned, told)
    showOffer(tuned, aside)
    controls.show(choices, tuned, told)
    showColorNotes(recipe, tuned, !!typedIn)
    showSnippets(recipe, burstRecipeOf(offered), told[0])
    stage.show(recipeOf(staged))
  }

  function tune(preset: string): void {
    tuned = preset
    show()
  }

  function open({ choices: given, refusals }: Link): void {
    ;[choices, aside, typedIn, isEdited] = [given, {}, undefined, false]
    showRefusals(refusals)
    tune(choices.layers.includes(tuned) ? tuned : choices.layers[0])
    stage.replay()
  }

  function edit(next: Choices, run?: string): void {
    ;[choices, isEdited] = [next, true]
    showRefusals([])
    show()
    address.write(offered, run)
  }

  /** Another effect is there to be seen, so it plays even if the last one was paused or stopped. */
  function startOver(next: Choices, nextTuned: string): void {
    tuned = nextTuned
    edit(next)
    stage.replay()
  }

  function setLayers(layers: readonly string[], nextTuned: string): void {
    // The look of a layer that is removed goes with it; that of one that is replaced is on offer.
    const replaced = choices.layers.filter((preset) => !layers.includes(preset))
    aside = layers.length === choices.layers.length ? (firstChangedLook(choices, replaced) ?? aside) : {}
    startOver(withLayers(choices, layers), nextTuned)
  }

  function choose(layers: readonly string[]): void {
    aside = firstChangedLook(choices, [tuned, ...choices.layers]) ?? aside
    startOver({ ...choices, layers, looks: {} }, layers[0])
  }

  function clear(layers: readonly string[]): void {
    aside = {}
    startOver({ ...choices, ...NO_CHOICES, layers }, layers.includes(tuned) ? tuned : layers[0])
  }

  find('#own-look').addEventListener('click', () => clear(choices.layers))
  find('#reset').addEventListener('click', () => clear(NO_CHOICES.layers))
  open(fromQuery(location.search))
  return choose
}
