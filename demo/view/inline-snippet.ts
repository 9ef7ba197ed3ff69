import { scripts } from 'weights'
import type { Recipe } from '../model/recipe'
import { scriptFor } from '../snippets/lightest'
import { inlineStartTag } from '../snippets/markup'
import { scriptWeight } from '../snippets/snippet'
import { copyOnClick } from './copy'
import { create, find, setText } from './dom'
import { showCode } from './show-code'

/** Characters that Ghost's field for code takes. */
const GHOST_LIMIT = 65535
const END_TAG = '</script>'

/** A page on `file://` cannot fetch, so a script's text comes as a script of its own. Gives nothing if that fails. */
function loadCode(file: string): Promise<string | undefined> {
  return new Promise((resolve) => {
    const script = create('script', { src: `dist/inline/${file}` })
    script.onload = script.onerror = () => {
      script.remove()
      resolve(script.dataset.code)
    }
    document.head.append(script)
  })
}

/** Each tag begins a line. */
function startTagOf(recipe: Recipe, index: number): string {
  return (index ? '\n' : '') + inlineStartTag(recipe)
}

function lengthOf(recipes: readonly Recipe[]): number {
  const lengths = recipes.map(
    (recipe, index) => startTagOf(recipe, index).length + scripts[scriptFor(recipe)].characters,
  )
  return lengths.reduce((sum, length) => sum + length + END_TAG.length, 0)
}

/** The code is long, so it has a node of its own that is laid out again only when the script changes. */
function showTags(pre: HTMLElement, recipes: readonly Recipe[], codes: readonly string[]): void {
  while (pre.children.length > codes.length) pre.lastElementChild!.remove()
  codes.forEach((text, index) => {
    const tag =
      pre.children[index] ??
      pre.appendChild(
        create('span', {}, create('span'), create('span', { className: 'clipped' }), create('span')),
      )
    const [start, code, end] = tag.children as HTMLCollectionOf<HTMLElement>
    showCode(start, startTagOf(recipes[index], index))
    setText(code, text)
    showCode(end, END_TAG)
  })
}

/** Keeps a button for each tag in `pre`, which copies that tag alone. */
function showTagButtons(place: HTMLElement, pre: HTMLElement): void {
  while (place.children.length > pre.children.length) place.lastElementChild!.remove()
  for (let index = place.children.length; index < pre.children.length; index++) {
    const button = place.appendChild(create('button', { type: 'button' }, `Copy tag ${index + 1}`))
    copyOnClick(button, pre.children[index] as HTMLElement)
  }
}

/**
 * Wires the "No hosting" card with this id. Its code is loaded only while the card is near the view. Gives the function
 * that fills it with a tag for each recipe.
 */
export function createInlineSnippet(id: string): (recipes: readonly Recipe[]) => void {
  const pre = find(`[data-snippet="${id}"]`)
  const button = find<HTMLButtonElement>(`[data-copy="${id}"]`)
  const failure = find(`#${id} > p > .failed`)
  const tagButtons = document.querySelector<HTMLElement>(`#${id} > .tag-buttons`)
  let recipes: readonly Recipe[] = []
  let loaded: { files: string; codes?: string[] } | undefined
  let isNear = false

  async function load(files: readonly string[]): Promise<void> {
    const request: typeof loaded = (loaded = { files: files.join() })
    const codes = await Promise.all(files.map(loadCode))
    // Half a snippet must not be copied.
    if (codes.every((code) => code !== undefined)) request.codes = codes
    if (loaded !== request) return
    failure.hidden = !!request.codes
    show()
  }

  function show(): void {
    const files = recipes.map(scriptFor)
    if (files.length && isNear && loaded?.files !== files.join()) void load(files)
    const codes = (loaded?.files === files.join() && loaded.codes) || []
    showTags(pre, recipes, codes)
    if (tagButtons) showTagButtons(tagButtons, pre)
    button.disabled = !codes.length
    pre.hidden = !files.length
  }

  copyOnClick(button, pre)
  new IntersectionObserver(
    (entries) => {
      isNear = entries.at(-1)!.isIntersecting
      // One that failed gets another try.
      if (isNear && !failure.hidden) loaded = undefined
      show()
    },
    { rootMargin: '100px' },
  ).observe(find('#snippets'))

  return (next) => {
    recipes = next
    show()
    const length = lengthOf(next)
    pre.style.setProperty('--tags', `${next.length}`)
    setText(find(`[data-weight="${id}"]`), length ? scriptWeight(...next.map(scriptFor)) : '')
    setText(
      find(`#${id} > p > [data-length]`),
      length ? `, of ${length.toLocaleString('en')} characters` : '',
    )
    find(`#${id} > p > .too-long`).hidden = length <= GHOST_LIMIT
  }
}
