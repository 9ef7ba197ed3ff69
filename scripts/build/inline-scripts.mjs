// The text of each script, for the playground's "No hosting" snippet.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { parseAst } from 'rollup/parseAst'
import { gzippedSize } from '../weigh.mjs'

/** Adds where each string, regular expression and piece of a template begins and ends. */
function findTexts(node, texts = []) {
  if (
    node.type === 'TemplateElement' ||
    node.regex ||
    (node.type === 'Literal' && typeof node.value === 'string')
  )
    texts.push(node)
  else
    for (const child of Object.values(node)) if (child && typeof child === 'object') findTexts(child, texts)
  return texts
}

/** `{{`, `{%` and `{#` begin a tag in Liquid, Handlebars, Nunjucks or Go's templates. */
const BRACE = /\{(?=[{%#])/g

/** Stands after each `<` of the code until it is known whether that needs closing. No text has one. */
const MARK = '\u{10ffff}'

const fitCode = (code) => code.replace(/<+=?/g, `$&${MARK}`).replace(BRACE, '{ ')

/** Escapes mean the same in all three kinds of text. The `<` of `(?<name>` and `\k<name>` is syntax, and is closed already. */
function fitText(text) {
  const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
  return text.replace(/(?:\(\?|\\k)<\w+>|\\?(<|\{(?=[{%#])|[^ -~])|\\./g, (match, unsafe) =>
    unsafe ? escape(unsafe) : match,
  )
}

/** A comment closes what WordPress takes for a tag, unless that ends before an `&` anyway: Ghost counts characters. */
function closeTags(code) {
  return code.replace(new RegExp(`${MARK}(?=[^&>]*[>${MARK}])`, 'gu'), '').replaceAll(MARK, ' /*>*/')
}

/**
 * The same program on one line of ASCII, fit to be pasted into a page, a blog or a template. WordPress takes everything from a `<`
 * to the next `>` for a tag, even in a script, and turns each `&` there into `&#038;`.
 */
export function fitForHtml(code) {
  const texts = findTexts(parseAst(code)).sort((a, b) => a.start - b.start)
  const pieces = texts.map(
    ({ start, end }, index) =>
      fitCode(code.slice(texts[index - 1]?.end ?? 0, start)) + fitText(code.slice(start, end)),
  )
  return closeTags(pieces.join('') + fitCode(code.slice(texts.at(-1)?.end ?? 0))).trim()
}

/**
 * Writes into `folder`, for each script, one that hands over its text: a page on `file://` cannot fetch, but it can
 * load a script. Gives each script's size.
 */
export function writeInlineScripts(folder) {
  const files = [
    'bubble-effect.min.js',
    'bubble-effect.full.min.js',
    ...readdirSync('dist/mini').map((name) => `mini/${name}`),
  ]
  const sizes = files.map((file) => {
    const code = readFileSync(join('dist', file), 'utf8')
    const text = fitForHtml(code)
    mkdirSync(dirname(join(folder, file)), { recursive: true })
    writeFileSync(join(folder, file), `document.currentScript.dataset.code = ${JSON.stringify(text)}\n`)
    return [file, { bytes: gzippedSize(code), characters: text.length }]
  })
  return Object.fromEntries(sizes)
}
