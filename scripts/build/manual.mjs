// The README, the licence and docs/ as pages beside the playground, since a browser shows Markdown as bare text.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { posix } from 'node:path'
import { Marked, Renderer } from 'marked'
import { stillOf } from './still-gif.mjs'

const NAMED_PAGES = { 'README.md': 'index.html', LICENSE: 'licence.html' }
const pageOf = (source) => NAMED_PAGES[source] ?? `${posix.basename(source, '.md')}.html`
const isPage = (source) => source in NAMED_PAGES || source.endsWith('.md')
const textOf = (html) => html.replace(/<[^>]*>/g, '')

/** As GitHub names a heading, so that the manual's links hold in both places. */
const anchorOf = (heading) =>
  heading
    .replace(/<[^>]*>|&#?\w+;/g, '')
    .toLowerCase()
    .replace(/[^\p{L}\d _-]/gu, '')
    .replaceAll(' ', '-')

/** On a phone the cells of a row stand one under another, so each carries the heading of its column. */
function labelledTable(header, body) {
  const labels = [...header.matchAll(/<th\b[^>]*>(.*?)<\/th>/g)].map(([, heading]) => textOf(heading))
  let cells = 0
  const labelled = body.replace(/<td\b/g, () => `<td data-label="${labels[cells++ % labels.length]}"`)
  return new Renderer().table(header, labelled)
}

/** Under reduced motion a GIF gives way to one of its frames, which is written into `folder`. */
function calmImage(folder, href, title, text) {
  const image = new Renderer().image(href, title, text)
  if (!/^\..*\.gif$/.test(href)) return image
  const still = `still-${posix.basename(href)}`
  writeFileSync(`${folder}/${still}`, stillOf(readFileSync(posix.join(folder, href))))
  return `<picture><source media="(prefers-reduced-motion: reduce)" srcset="${still}">${image}</picture>`
}

function render(source, folder) {
  const toRoot = posix.relative(folder, '.')
  // The licence is plain text, whose first line is its title.
  const markdown = (source === 'LICENSE' ? '# ' : '') + readFileSync(source, 'utf8')
  const body = new Marked({
    renderer: {
      heading: (text, level) => `<h${level} id="${anchorOf(text)}">${text}</h${level}>\n`,
      table: labelledTable,
      image: (...image) => calmImage(folder, ...image),
    },
    walkTokens(token) {
      if (!token.href || /^(#|\w+:)/.test(token.href)) return
      const [, path, anchor] = posix.join(posix.dirname(source), token.href).match(/([^#]*)(.*)/)
      token.href = (isPage(path) ? pageOf(path) : `${toRoot}/${path}`) + anchor
    },
  }).parse(markdown)
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${textOf(body.match(/<h1[^>]*>(.*)<\/h1>/)[1])}</title>
<link rel="icon" href="${toRoot}/demo/icon.svg">
<link rel="stylesheet" href="${toRoot}/demo/page.css">
<link rel="stylesheet" href="${toRoot}/demo/manual.css">
<nav><a href="${toRoot}/demo/index.html">Playground</a> <a href="index.html">Manual</a></nav>
<main>${body}</main>
</html>
`
}

export function writeManual(folder) {
  const sources = [...readdirSync('.'), ...readdirSync('docs').map((name) => `docs/${name}`)].filter(isPage)
  mkdirSync(folder, { recursive: true })
  for (const source of sources) writeFileSync(`${folder}/${pageOf(source)}`, render(source, folder))
}
