// The snippets of the examples that touch the page.
import type { Settings } from '../library'
import type { Recipe } from '../model/recipe'
import { buttonSnippet, tagSnippet } from './markup'
import { importWeight, type Snippet } from './snippet'

function single(preset: string, settings: Settings, options: Settings = {}): Recipe {
  return { layers: [{ preset, settings, options: {} }], options }
}

const withLine = (snippet: Snippet, line: string): Snippet => ({
  ...snippet,
  code: `${snippet.code}\n${line}`,
})

const DUST = `import { assemble, dissolve } from 'bubble-effect/dust'

await dissolve(row)
row.remove()

list.append(row)
await assemble(row)`

/** What each example's button on the page does, by that example's name. */
export const BURSTS = {
  coins: single('coins', {}, { to: '#cart' }),
  places: single('fairyDust', {}, { origin: 'edge', burst: 48 }),
}

/** In place of the system's cursor, the ring gets an edge that shows on any background. */
export const RING_OPTIONS = { hideCursor: true }

/** By the example's name in the page. */
export const EXAMPLES: Readonly<Record<string, Snippet>> = {
  dust: { code: DUST, weight: importWeight('bubble-effect/dust') },
  snowdrift: tagSnippet(single('snowdrift', { selector: '.card' })),
  coins: withLine(buttonSnippet(BURSTS.coins, 'Add to cart'), '<a id="cart" href="/cart">Cart</a>'),
  ring: withLine(
    tagSnippet(single('ring', {}, RING_OPTIONS)),
    '<a href="/work" data-bubbles-label="View">Our work</a>',
  ),
  sand: tagSnippet(single('sand', { selector: 'h1' })),
  places: buttonSnippet(BURSTS.places, 'Mark as done'),
}
