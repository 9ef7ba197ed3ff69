import { create } from './dom'

/** An attribute, a string, or a keyword or tag name. Snippets escape the quotes in users' text, so this is enough. */
const TOKEN = /([\w:-]+="[^"]*">?|'[^']*'|\b(?:import|from|new|export|default|function|return)\b|<\/?\w+)/

function colored(token: string): HTMLElement {
  const span = (className: string, ...children: (Node | string)[]): HTMLElement =>
    create('span', { className }, ...children)
  if (token.startsWith("'")) return span('token-string', token)
  const [name, value, end] = token.split(/(".*")/)
  return value ? span('attribute', name, span('token-string', value), end) : span('token-word', token)
}

/** Shows a snippet in colour. The element's text is the snippet, to the letter. */
export function showCode(element: HTMLElement, code: string): void {
  if (element.textContent === code) return
  const parts = code.split(TOKEN).map((part, index) => (index % 2 ? colored(part) : part))
  element.replaceChildren(...parts.filter(Boolean))
}
