import { readFileSync } from 'node:fs'
import { parseAst } from 'rollup/parseAst'
import ts from 'typescript'
import { expect, it } from 'vitest'
import { parse } from 'vue/compiler-sfc'
import { projectRoot } from '../../scripts/static-server.mjs'
import links from '../fixtures/share-links.json'
import { inChromium } from './harness.js'
import { DEFAULT_TAG, usePlayground } from './playground-page.js'

const NOT_ASCII = /[^\n -~]/g
const HOSTILE = `["</script><!--<script><img src=x onerror=alert(1)>'&amp;\\é`

/** The page's code for a module, whose imports come from the full script. `Bubbles` stands for its props. */
function asScript(source) {
  const compilerOptions = { module: 'commonjs', jsx: 'react', jsxFactory: 'render' }
  const { outputText } = ts.transpileModule(source, { compilerOptions, fileName: 'snippet.tsx' })
  return `{
    const exports = {}
    const require = (entry) => (entry === 'bubble-effect/presets' ? BubbleEffect.presets : { BubbleEffect })
    const render = (_, props) => new BubbleEffect(props)
    ${outputText}
    void exports.default?.()
  }`
}

function vueAsModule(source) {
  const { scriptSetup, template } = parse(source).descriptor
  const props = template.ast.children[0].props.map(
    ({ arg, exp }) => `${arg.content.replace(/-(.)/g, (_, letter) => letter.toUpperCase())}: ${exp.content}`,
  )
  return `${scriptSetup.content}\nrender(Bubbles, { ${props} })`
}

inChromium((tab) => {
  const { open, visit, set, snippet, film, paste, press } = usePlayground(tab)

  it.each([
    [
      '',
      {
        colors: 'hotpink, rgb(0, 128, 0)',
        lifespan: 3,
        size: 60,
        spacing: 30,
        burst: 0,
        timeScale: 0.5,
        shape: 'star',
      },
    ],
    [
      '',
      {
        colorMode: 'drift',
        glow: 0.5,
        flip: 2,
        stretch: 0.1,
        scatter: 20,
        orient: true,
        maxFps: 30,
        media: '(width > 1px)',
      },
    ],
    ['', { shape: 'text', text: HOSTILE }],
    ['', { preset: 'emoji', text: '🍕,👩‍🚀', size: 75 }],
    ['?preset=snow+flag+rainbow', { text: 'Grüße 🍕', font: 'italic "DejaVu Serif"', length: '40' }],
    ['?preset=snowfall+words', { text: 'yes, oh no' }],
    ['?preset=words', { text: '"Olé", "amigo"' }],
    ['?preset=stardust+petals', { density: '400', inherit: 0.3 }],
  ])('gives one effect on the stage, in the link and in every snippet: %s %j', async (query, values) => {
    await open(query)
    const before = await film()
    await visit('?left')
    await visit(query)
    await set(values)
    const [script, inline, npm, react, vue] = await Promise.all(
      ['script', 'inline', 'npm', 'react', 'vue'].map((kind) => snippet(kind)),
    )
    // A click settles the address.
    await tab.run(() => document.body.click())
    const link = await tab.run(() => location.search)
    const staged = await film()
    expect([staged.count > 0, staged.pixels === before.pixels]).toEqual([true, false])
    expect([script, inline, npm, react, vue].flatMap((code) => code.match(NOT_ASCII) ?? [])).toEqual([])

    await visit('?left')
    await visit(link)
    expect([await snippet(), await film()]).toEqual([script, staged])
    for (const code of [npm, react, vueAsModule(vue)]) {
      await tab.run(asScript(code))
      expect(await film(), code).toEqual(staged)
    }
    for (const markup of [script, inline]) {
      await paste(markup)
      const elements = await tab.run(() => [...document.body.children].map((element) => element.localName))
      expect(elements.filter((name) => name !== 'bubble-effect-overlay')).toEqual(['script'])
      expect([await film(), await tab.logs()]).toEqual([staged, []])
    }
  })

  it('opens each link of the released playground with its effect', async () => {
    await open()
    for (const { query, options } of links) {
      await visit(query)
      expect(await film(), query).toEqual(await film(options))
    }
  })

  it.each([
    '?preset=constructor&size=9999&burst=1.5&colors=blurple&lifespan=x&shape=%3Cb%3E&orient=2&media=((',
    '?%E0%A4%A&=&length=3&__proto__=1&blendMode=toString',
  ])('falls back to the defaults for %s', async (query) => {
    await open(query)
    expect(await snippet()).toBe(DEFAULT_TAG)
  })

  it.each([
    ['', 'bubble-effect.min.js'],
    ['?preset=snow', 'bubble-effect.full.min.js'],
  ])('holds the whole program inline, in a form that blogs leave alone: %s', async (query, file) => {
    await open(query)
    const bundle = readFileSync(`${projectRoot}/dist/${file}`, 'utf8')
    const [, code] = (await snippet('inline')).match(/^<script data-snippet="inline"[^>]*>(.*)<\/script>$/s)
    const tree = (source) =>
      JSON.stringify(parseAst(source), (key, value) => (/^(start|end)$/.test(key) ? 0 : value))
    expect(tree(code) === tree(bundle)).toBe(true)
    expect(code.match(/<\/?script|<!--/gi)).toBe(null)
    // WordPress would rewrite these ampersands.
    expect(code.match(/<[^>]*&/g)).toBe(null)
  })

  it.each([
    ['', ''],
    ['?preset=confetti+ring&colors=gold&burst=25&spacing=3', 'confetti'],
    ['?preset=emoji+clock&shape=text&text=🍕&burst=0', 'emoji'],
    ['?preset=snowfall&size=3', 'confetti'],
  ])('has a burst button that is the one in its snippet: %s', async (query, presets) => {
    const dataOf = (selector) => ({ ...document.querySelector(selector).dataset })
    const canvases = () => document.querySelectorAll('bubble-effect-overlay').length
    await open(query)
    const [data, markup] = [await tab.run(dataOf, '#try-burst'), await snippet('burst')]
    expect(data.bubblesBurst).toBe(presets)
    await tab.run(() => BubbleEffect.destroyAll())
    await press('#try-burst')
    await expect.poll(() => tab.run(canvases)).toBe(1)

    await paste(markup)
    expect([await tab.run(dataOf, 'button'), await tab.run(canvases)]).toEqual([data, 0])
    await press('button')
    await expect.poll(() => tab.run(canvases)).toBe(1)
    expect(await tab.logs()).toEqual([])
  })

  it.each(['there', 'closed'])('copies a whole snippet when the clipboard API is %s', async (api) => {
    await tab.page
      .browserContext()
      .overridePermissions(tab.origin, ['clipboard-read', 'clipboard-sanitized-write'])
    await open(api === 'closed' ? '?colors=gold' : '')
    if (api === 'closed') await tab.run(() => (navigator.clipboard.writeText = undefined))
    await press('[data-copy=inline]')
    // A selection has line breaks round the code, which do no harm there.
    const copied = async () => (await tab.run(() => navigator.clipboard.readText())).replaceAll('\n', '')
    await expect.poll(async () => (await copied()) === (await snippet('inline'))).toBe(true)
  })
})
