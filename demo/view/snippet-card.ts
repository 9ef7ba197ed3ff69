import type { Snippet } from '../snippets/snippet'
import { copyOnClick } from './copy'
import { create, find, setText } from './dom'
import { showCode } from './show-code'

function showDownloads(place: HTMLElement, files: readonly string[]): void {
  if (place.textContent === files.join(' and ')) return
  const links = files.map((file) => create('a', { href: `../dist/${file}`, download: '' }, file))
  place.replaceChildren(...links.flatMap((link) => [' and ', link]).slice(1))
}

/** Wires the page's elements that are marked with `name`. Gives the function that shows a snippet in them, or none. */
export function createSnippetCard(name: string): (snippet: Snippet | undefined) => void {
  const pre = find(`[data-snippet="${name}"]`)
  const button = find<HTMLButtonElement>(`[data-copy="${name}"]`)
  copyOnClick(button, pre)
  return (snippet) => {
    showCode(pre, snippet?.code ?? '')
    setText(find(`[data-weight="${name}"]`), snippet?.weight ?? '')
    button.disabled = !snippet
    if (snippet?.files) showDownloads(find(`[data-files="${name}"]`), snippet.files)
  }
}
