// @vitest-environment jsdom
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import ts from 'typescript'
import { expect, it } from 'vitest'
import * as actions from '../../src/actions/index'
import { attributeNames, nameOf } from '../../src/adapters/attributes/attribute-names'
import { readAttributes } from '../../src/adapters/attributes/attributes'
import { BubbleEffect } from '../../src/index'
import { checkOption, VALUE_CHECKS } from '../../src/options/check'
import { burstRules, optionNames, optionTable } from '../../src/options/table'
import * as presets from '../../src/presets/index'
import { advance, move, pendingFrames, positions, usePage } from './page'

usePage()
const read = (page) => readFileSync(page, 'utf8')
const pages = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
]
const examples = (page, language) =>
  [...read(page).matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs'))].map(([, code]) => code)
const prose = (page) => read(page).replace(/```.*?```/gs, '')

/** The anchors that GitHub gives a page's headings. A repeated one gets a number. */
function anchorsOf(page) {
  const slugs = [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/\]\(.*?\)|[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  )
  return slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((other) => other === slug).length
    return earlier ? `${slug}-${earlier}` : slug
  })
}

/** The links and pictures of a page that point into the repository, in Markdown or HTML. */
const linksOf = (page) =>
  [
    ...prose(page)
      .replace(/`.*?`/g, '')
      .matchAll(/(?:\]\(|\b(?:src|srcset|href)=")([^)"]+)/g),
  ]
    .map(([, link]) => link)
    .filter((link) => !/^https?:/.test(link))

function isLive(page, link) {
  const [path, anchor] = link.split('#')
  const target = path ? join(dirname(page), path) : page
  return existsSync(target) && (anchor === undefined || anchorsOf(target).includes(anchor))
}

it('lists every option with the default and limits of the table', () => {
  const rows = [...read('docs/options.md').matchAll(/^\| `(\w+)` +\| (.*?) +\| (.*?) *\|/gm)]
  expect(rows.map(([, name]) => name).sort()).toEqual(optionNames().sort())
  for (const [, name, shown, limits] of rows.filter(([, name]) => name !== 'preset')) {
    const rule = optionTable[name]
    const { accepts } = VALUE_CHECKS[rule.kind]
    const wording = typeof accepts === 'function' ? accepts(rule) : accepts
    const value = shown.startsWith('`')
      ? checkOption(name, JSON.parse(shown.slice(1, -1).replaceAll("'", '"')))
      : undefined
    expect(value, name).toEqual(rule.fallback)
    if (rule.fallback !== undefined || limits)
      expect(limits, name).toBe(wording.match(/-?[\d.]+ to [\d.]+/)?.[0] ?? '')
  }
})

it.each(Object.keys(burstRules))("lists a burst's %s", (name) => {
  expect(read('docs/api.md')).toMatch(new RegExp(`^\\| \`${name}\` `, 'm'))
})

it('counts the presets', () => {
  expect(read('README.md')).toContain(`[${Object.keys(presets).length} of them]`)
})

it('shows every preset', () => {
  expect(
    [...read('docs/presets.md').matchAll(/pictures\/(\w+)\.png/g)].map(([, name]) => name).sort(),
  ).toEqual(Object.keys(presets).sort())
})

it.each(pages)('%s has live links, and markup with right attributes', (page) => {
  expect(linksOf(page).filter((link) => !isLive(page, link))).toEqual([])
  const markup = new DOMParser().parseFromString(examples(page, 'html').join(''), 'text/html')
  for (const element of markup.querySelectorAll('script, bubble-effect')) {
    const prefix = element.localName === 'script' ? 'data-' : ''
    // A mini script has its preset in its name.
    const [, preset] = element.getAttribute('src')?.match(/mini\/(\w+)\.js/) ?? []
    if (preset) element.dataset.preset = preset
    readAttributes(element, prefix, presets, expect.fail)
    const known = [...attributeNames(presets), 'each', 'auto']
    const strangers = element.getAttributeNames().filter((name) => !nameOf(name, prefix, known, presets))
    expect(strangers.filter((name) => !/^(src|defer)$/.test(name))).toEqual([])
  }
})

it('names only files and folders that exist, in the architecture', () => {
  const paths = [...prose('docs/architecture.md').matchAll(/`([\w.-]+(?:\/[\w.-]+)*(?:\/|\.(?:ts|m?js)))`/g)]
    .map(([, path]) => path)
    .filter((path) => !/^(dist|\.transpiled)\//.test(path))
  const folders = ['.', 'src', 'src/options', 'src/dust', 'src/adapters/canvas-confetti']
  expect(paths.length).toBeGreaterThan(30)
  expect(paths.filter((path) => !folders.some((folder) => existsSync(join(folder, path))))).toEqual([])
})

it('has a follower example that follows, and then sleeps', () => {
  const { outputText } = ts.transpileModule(examples('docs/behaviors.md', 'ts').at(-1), {
    compilerOptions: { module: 'commonjs' },
  })
  new Function('require', 'exports', outputText)(() => ({ BubbleEffect, ...actions }), {})
  move(10, 10)
  advance(0.1)
  move(200, 100)
  advance(3)
  expect(positions(BubbleEffect.instances[0])).toEqual(
    Array(8).fill([expect.closeTo(200, 0), expect.closeTo(100, 0)]),
  )
  expect(pendingFrames()).toBe(0)
})
