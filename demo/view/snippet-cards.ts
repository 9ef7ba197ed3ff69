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
import { create, find, findAll, setText } from './dom'

/** Milliseconds for which a button says that it has copied. */
const COPIED_TIME = 2000

const snippet = (kind: string): HTMLElement => find(`[data-snippet="${kind}"]`)

async function copy(button: HTMLElement): Promise<void> {
  const source = snippet(button.dataset.copy!)
  try {
    await navigator.clipboard.writeText(source.textContent)
    button.textContent = 'Copied'
  } catch {
    // The clipboard is closed to pages that are not secure.
    getSelection()!.selectAllChildren(source)
    button.textContent = 'Now press Ctrl+C'
  }
  find('#copied').textContent = button.textContent
  setTimeout(() => {
    button.textContent = 'Copy'
    find('#copied').textContent = ''
  }, COPIED_TIME)
}

/** Gives the function that writes the snippets. While a field is wrong there are none, so that none can be copied. */
export function createSnippetCards(): (recipe: Recipe, burst: Recipe, problems: Problems) => void {
  const copyButtons = findAll<HTMLButtonElement>('[data-copy]')
  const tryBurst = find<HTMLButtonElement>('#try-burst')
  // The code is long, so it has a node of its own that is laid out again only when the build changes.
  const [startTag, code, endTag] = [create('span'), create('span', { className: 'clipped' }), create('span')]
  let onButton: Attribute[] = []
  snippet('inline').append(startTag, code, endTag)
  for (const button of copyButtons) button.addEventListener('click', () => copy(button))

  return (recipe, burst, problems) => {
    const [[field, problem] = []] = problems
    const file = scriptFile(recipe)
    const write = (node: Node, text: string): void => setText(node, problem ? '' : text)
    write(snippet('script'), scriptTag(recipe))
    write(snippet('burst'), burstButton(burst))
    write(snippet('npm'), moduleCode(recipe))
    write(snippet('react'), reactCode(recipe))
    write(snippet('vue'), vueCode(recipe))
    write(startTag, inlineStartTag(recipe))
    write(code, inlineCode[file])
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
