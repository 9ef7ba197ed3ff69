const page = (style, body) =>
  `<!doctype html><link rel="icon" href="data:,"><style>body{font:16px/1.5 sans-serif;margin:0}${style}</style><body>${body}`

const SENTENCE = 'A page of ordinary text lies under the particles, as it does on a blog. '
// One that the pointer crosses is marked for the presets that touch the page.
const PARAGRAPHS = Array.from(
  { length: 9 },
  (_, index) => `<p${index === 3 ? ' data-bubbles-sand data-bubbles-settle' : ''}>${SENTENCE.repeat(14)}</p>`,
)
const ROWS = `<div>${'<span>A cell of a long table. </span>'.repeat(9)}</div>`.repeat(5000)

export const PAGES = {
  text: page('body{padding:20px;height:1040px;overflow:hidden}', PARAGRAPHS.join('')),
  rows: page('div{position:relative}', ROWS),
  cards: page(
    'body{display:grid;grid-template-columns:repeat(20,90px);gap:6px}.card{height:100px;background:#eee}',
    '<div class="card"><p>A card</p></div>'.repeat(200),
  ),
}
