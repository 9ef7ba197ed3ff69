import inlineCode from 'inline-scripts'
import type { Problems, Recipe } from '../model/recipe'
import { moduleCode, reactCode, vueCode } from '../snippets/code'
import {
  burstAttributes,
  burstButton,
  inlineStartTag,
  scriptFile,
  scriptTag,
  type Attribute,
} from '../snippets/markup'
import { copyOnClick } from './copy'
import { create, find, findAll, setText } from './dom'
import { showCode } from './show-code'

const snippet = (kind: string): HTMLElement => find(`[data-snippet="${kind}"]`)

/** Gives the function that writes the snippets. While a field is wrong there are none, so that none can be copied. */
export function createSnippetCards(): (recipe: Recipe, burst: Recipe, problems: Problems) => void {
  const copyButtons = findAll<HTMLButtonElement>('[data-copy]')
  const tryBurst = find<HTMLButtonElement>('#try-burst')
  // The code is long, so it has a node of its own that is laid out again only when the build changes.
  const [startTag, code, endTag] = [create('span'), create('span', { className: 'clipped' }), create('span')]
  let onButton: Attribute[] = []
  snippet('inline').append(startTag, code, endTag)
  for (const button of copyButtons) copyOnClick(button, snippet(button.dataset.copy!))

  return (recipe, burst, problems) => {
    const [[field, problem] = []] = problems
    const file = scriptFile(recipe)
    const write = (node: HTMLElement, text: string): void => showCode(node, problem ? '' : text)
    write(snippet('script'), scriptTag(recipe))
    write(snippet('burst'), burstButton(burst))
    write(snippet('npm'), moduleCode(recipe))
    write(snippet('react'), reactCode(recipe))
    write(snippet('vue'), vueCode(recipe))
    write(startTag, inlineStartTag(recipe))
    setText(code, problem ? '' : inlineCode[file])
    write(endTag, '</script>')

    for (const button of [...copyButtons, tryBurst]) button.disabled = !!problem
    find('#no-snippets').hidden = !problem
    find('#problem').textContent = problem ?? ''
    find('#fix').onclick = () => find(`[name="${field}"]`).focus()

    for (const note of findAll('[data-needs-full]')) note.hidden = !recipe.presets.length
    find('#inline-size').textContent = `${Math.round(inlineCode[file].length / 1000)} kB`
    find<HTMLAnchorElement>('#download').href = `../dist/${file}`
    find<HTMLAnchorElement>('#download-burst').href = `../dist/${scriptFile(burst)}`

    // The button on this page is the one in the snippet.
    for (const [name] of onButton) tryBurst.removeAttribute(name)
    onButton = burstAttributes(burst)
    for (const [name, value] of onButton) tryBurst.setAttribute(name, value)
  }
}
