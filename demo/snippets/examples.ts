// The snippets of the examples that touch the page.
import type { Settings } from '../library'
import type { Recipe } from '../model/recipe'
import { buttonSnippet, tagSnippet } from './markup'
import { scriptWeight, type Snippet } from './snippet'

function single(preset: string, settings: Settings, options: Settings = {}): Recipe {
  return { layers: [{ preset, settings, options: {} }], options }
}

const withLine = (snippet: Snippet, line: string): Snippet => ({
  ...snippet,
  code: `${snippet.code}\n${line}`,
})

const FULL = 'bubble-effect.full.min.js'

/** Markup, and the code that works on it. Of the scripts, only the full one has dust. */
const withFullScript = (markup: string, code: string): Snippet => ({
  code: `${markup}\n<script src="${FULL}"></script>\n<script type="module">\n${code}\n</script>`,
  weight: scriptWeight(FULL),
  files: [FULL],
})

const LIST = withFullScript(
  `<ul id="list">
  <li>Buy lemons <button>Delete</button></li>
  <li>Book ferry <button>Delete</button></li>
</ul>`,
  `  const list = document.querySelector('#list')
  BubbleEffect.autoDust(list)
  list.onclick = ({ target }) =>
    target.closest('button')?.parentNode.remove()`,
)

const WORD = withFullScript(
  `<h1>Tomorrow will be <b id="sky">sunny</b></h1>
<button id="ask">Ask again</button>`,
  `  const sky = document.querySelector('#sky')
  const words = ['sunny', 'snowy', 'windy']
  let turn = 0
  document.querySelector('#ask').onclick = () =>
    BubbleEffect.morph(sky, () => {
      sky.textContent = words[++turn % words.length]
    })`,
)

const LOGO = `<svg id="logo" width="160" viewBox="0 0 32 32">
  <circle cx="12" cy="20" r="11" fill="#7c4dff"/>
  <circle cx="25" cy="8" r="6.5" fill="#ff3d96"/>
</svg>`

/** Pixels from one dot of the logo to the next. */
export const DOT_PITCH = 5

/** What each example's button on the page does, by that example's name. */
export const BURSTS = {
  coins: single('coins', {}, { to: '#cart' }),
  places: single('fairyDust', {}, { origin: 'edge', burst: 48 }),
}

/** In place of the system's cursor, the ring gets an edge that shows on any background. */
export const RING_OPTIONS = { hideCursor: true }

/** By the example's name in the page. */
export const EXAMPLES: Readonly<Record<string, Snippet>> = {
  dust: LIST,
  morph: WORD,
  dots: withLine(tagSnippet(single('sand', { selector: '#logo', dots: DOT_PITCH })), LOGO),
  snowdrift: tagSnippet(single('snowdrift', { selector: '.card' })),
  coins: withLine(buttonSnippet(BURSTS.coins, 'Add to cart'), '<a id="cart" href="/cart">Cart</a>'),
  ring: withLine(
    tagSnippet(single('ring', {}, RING_OPTIONS)),
    '<a href="/work" data-bubbles-label="View">Our work</a>',
  ),
  sand: tagSnippet(single('sand', { selector: 'h1' })),
  places: buttonSnippet(BURSTS.places, 'Mark as done'),
}
