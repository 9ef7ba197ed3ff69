import { titleOf } from '../model/presets'
import type { Problem } from '../model/problems'
import type { Recipe } from '../model/recipe'
import { moduleSnippet, reactSnippet, vueSnippet } from '../snippets/code'
import { lighterApart } from '../snippets/lightest'
import { burstAttributes, buttonSnippet, tagSnippet, type Attribute } from '../snippets/markup'
import { find, setText } from './dom'
import { createInlineSnippet } from './inline-snippet'
import { createSnippetCard } from './snippet-card'

const WRITERS = { script: tagSnippet, npm: moduleSnippet, react: reactSnippet, vue: vueSnippet }

type ShowSnippets = (recipe: Recipe, burst: Recipe, problem: Problem | undefined) => void

/** Gives the function that writes the snippets. While a field is wrong there are none, so that none can be copied. */
export function createSnippetCards(onFix: (problem: Problem) => void): ShowSnippets {
  const cards = Object.entries(WRITERS).map(([name, write]) => ({ show: createSnippetCard(name), write }))
  const showButton = createSnippetCard('burst')
  const showApart = createSnippetCard('apart')
  const showInline = createInlineSnippet('inline')
  const showInlineApart = createInlineSnippet('inline-apart')
  const tryBurst = find<HTMLButtonElement>('#try-burst')
  let onButton: Attribute[] = []

  return (recipe, burst, problem) => {
    for (const { show, write } of cards) show(problem ? undefined : write(recipe))
    showButton(problem ? undefined : buttonSnippet(burst, 'Celebrate'))
    const apart = problem ? [] : lighterApart(recipe)
    find('#apart').hidden = find('#inline-apart').hidden = !apart.length
    showApart(tagSnippet(...apart))
    showInline(problem ? [] : [recipe])
    showInlineApart(apart)
    setText(find('#tag-weight'), problem ? '' : `· ${tagSnippet(recipe).weight}`)

    find('#no-snippets').hidden = !problem
    setText(find('#problem'), problem?.message ?? '')
    find('#fix').onclick = () => onFix(problem!)

    // The button on this page is the one in the snippet.
    setText(
      find('#burst-presets'),
      burst.layers.map(({ preset }) => titleOf(preset).toLowerCase()).join(' and '),
    )
    tryBurst.disabled = !!problem
    for (const [name] of onButton) tryBurst.removeAttribute(name)
    onButton = burstAttributes(burst)
    for (const [name, value] of onButton) tryBurst.setAttribute(name, value)
  }
}
