import { BubbleEffect } from './library'
import { burstRecipeOf } from './model/burst'
import { NO_CHOICES, withValue, type Choices } from './model/choices'
import { fromQuery, toQuery } from './model/query'
import { mended, problemsWith, recipeOf } from './model/recipe'
import { createAddress } from './view/address'
import { createControls } from './view/controls'
import { find } from './view/dom'
import { createGallery } from './view/gallery'
import { createSnippetCards } from './view/snippet-cards'
import { createStage } from './view/stage'
import { createStarters } from './view/starters'
import { explainStillness } from './view/stillness'

let choices = NO_CHOICES
/** What the stage shows: a field that is half typed keeps its last good value there. */
let staged = NO_CHOICES

// Under the hero's words, which stand at z-index 1.
const hero = new BubbleEffect({ element: '#hero', preset: 'stardust', autoplay: 'idle', zIndex: 0 })
createGallery((preset) => {
  startOver({ ...choices, layers: [preset] })
  find('#playground').scrollIntoView({ behavior: 'instant' })
  find('#layers select').focus({ preventScroll: true })
})
const stage = createStage()
const showStarters = createStarters((layers) => startOver({ ...choices, layers }))
const showSnippets = createSnippetCards()
const showControls = createControls({
  onLayers: (layers) => startOver({ ...choices, layers }),
  onValue: (name, value, gradual) => edit(withValue(choices, name, value), gradual ? name : undefined),
})
const writeAddress = createAddress(open)

function show(next: Choices): void {
  choices = next
  staged = mended(choices, staged)
  const problems = problemsWith(choices)
  const recipe = recipeOf(staged)
  showStarters(choices.layers)
  showControls(choices, problems)
  showSnippets(recipe, burstRecipeOf(staged), problems)
  stage.show(recipe)
}

function open(query: string): void {
  show(fromQuery(query))
  stage.play()
}

function edit(next: Choices, name?: string): void {
  show(next)
  writeAddress(toQuery(next), name)
}

/** Another effect is there to be seen, so it plays even if the last one was paused or stopped. */
function startOver(next: Choices): void {
  edit(next)
  stage.play()
}

find('#own-look').addEventListener('click', () => startOver({ ...choices, values: {} }))
find('#reset').addEventListener('click', () => startOver(NO_CHOICES))
explainStillness(hero)
open(location.search)
