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

/** The "No hosting" card. Its code is loaded only while the card is near the view. Gives the function that fills it. */
export function createInlineSnippet(): (recipe: Recipe | undefined) => void {
  const pre = find('[data-snippet="inline"]')
  const button = find<HTMLButtonElement>('[data-copy="inline"]')
  // The code is long, so it has a node of its own that is laid out again only when the script changes.
  const [startTag, code, endTag] = [create('span'), create('span', { className: 'clipped' }), create('span')]
  let recipe: Recipe | undefined
  let loaded: { file: string; code?: string } | undefined
  let isNear = false

  async function load(file: string): Promise<void> {
    const request: typeof loaded = (loaded = { file })
    request.code = await loadCode(file)
    if (loaded !== request) return
    find('#inline-failed').hidden = !!request.code
    show()
  }

  function show(): void {
    const file = recipe && scriptFor(recipe)
    if (file && isNear && loaded?.file !== file) void load(file)
    // Half a snippet must not be copied.
    const text = (loaded?.file === file && loaded?.code) || ''
    showCode(startTag, text && inlineStartTag(recipe!))
    setText(code, text)
    showCode(endTag, text && END_TAG)
    button.disabled = !text
    pre.hidden = !file
  }

  pre.append(startTag, code, endTag)
  copyOnClick(button, pre)
  new IntersectionObserver(
    (entries) => {
      isNear = entries.at(-1)!.isIntersecting
      // One that failed gets another try.
      if (isNear && !find('#inline-failed').hidden) loaded = undefined
      show()
    },
    { rootMargin: '100px' },
  ).observe(find('#snippets'))

  return (next) => {
    recipe = next
    show()
    const file = next && scriptFor(next)
    const length = file ? inlineStartTag(next).length + scripts[file].characters + END_TAG.length : 0
    setText(find('[data-weight="inline"]'), file ? scriptWeight(file) : '')
    setText(find('#inline-length'), file ? `, of ${length.toLocaleString('en')} characters` : '')
    find('#too-long').hidden = length <= GHOST_LIMIT
  }
}
