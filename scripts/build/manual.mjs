// The README and docs/ as pages beside the playground, since a browser shows Markdown as bare text.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { posix } from 'node:path'
import { Marked } from 'marked'

const pageOf = (source) => (source === 'README.md' ? 'index.html' : `${posix.basename(source, '.md')}.html`)

/** As GitHub names a heading, so that the manual's links hold in both places. */
const anchorOf = (heading) =>
  heading
    .replace(/<[^>]*>|&#?\w+;/g, '')
    .toLowerCase()
    .replace(/[^\p{L}\d _-]/gu, '')
    .replaceAll(' ', '-')

function render(source, folder) {
  const toRoot = posix.relative(folder, '.')
  const markdown = readFileSync(source, 'utf8')
  const body = new Marked({
    renderer: { heading: (text, level) => `<h${level} id="${anchorOf(text)}">${text}</h${level}>\n` },
    walkTokens(token) {
      if (!token.href || /^(#|\w+:)/.test(token.href)) return
      const [, path, anchor] = posix.join(posix.dirname(source), token.href).match(/([^#]*)(.*)/)
      token.href = (path.endsWith('.md') ? pageOf(path) : `${toRoot}/${path}`) + anchor
    },
  }).parse(markdown)
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${body.match(/<h1[^>]*>(.*)<\/h1>/)[1].replace(/<[^>]*>/g, '')}</title>
<link rel="icon" href="${toRoot}/demo/icon.svg">
<link rel="stylesheet" href="${toRoot}/demo/page.css">
<link rel="stylesheet" href="${toRoot}/demo/manual.css">
<nav><a href="${toRoot}/demo/index.html">Playground</a> <a href="index.html">Manual</a></nav>
<main>${body}</main>
</html>
`
}

export function writeManual(folder) {
  const pages = readdirSync('docs').filter((name) => name.endsWith('.md'))
  mkdirSync(folder, { recursive: true })
  for (const source of ['README.md', ...pages.map((name) => `docs/${name}`)])
    writeFileSync(`${folder}/${pageOf(source)}`, render(source, folder))
}
