import { readFileSync } from 'node:fs'
import { build } from 'esbuild'
import { expect, it } from 'vitest'
import { compileScript, parse } from 'vue/compiler-sfc'
import { bundled, gzippedSize } from '../../scripts/weigh.mjs'
import { projectRoot } from '../../scripts/static-server.mjs'
import { inChromium, soak } from './harness.js'
import { FULL, LOOKS, MORE_LOOKS } from './playground-choices.js'
import { usePlayground } from './playground-page.js'

const NOT_ASCII = /[^\n -~]/g

/** What makes a whole app of each snippet. */
const APPS = {
  npm: (code) => code,
  react: (code) => `${code}
    import { createRoot } from 'react-dom/client'
    import { flushSync } from 'react-dom'
    flushSync(() => createRoot(document.body.appendChild(document.createElement('div'))).render(<Effect />))`,
  vue: (
    code,
  ) => `${compileScript(parse(code).descriptor, { id: 'app', inlineTemplate: true, genDefaultAs: 'App' }).content}
    import { createApp } from 'vue'
    createApp(App).mount(document.body.appendChild(document.createElement('div')))`,
}

async function bundleApp(kind, code) {
  const { outputFiles } = await build({
    stdin: { contents: APPS[kind](code), loader: 'jsx', resolveDir: projectRoot },
    bundle: true,
    jsx: 'automatic',
    define: { 'process.env.NODE_ENV': '"production"' },
    logLevel: 'error',
    write: false,
  })
  return outputFiles[0].text
}

const kilobytes = (code) => gzippedSize(code) / 1000

inChromium((tab) => {
  const { open, visit, set, snippet, inlineSnippet, film, paste, press, text, shows, scrollTo } =
    usePlayground(tab, { viewport: { width: 400, height: 400 } })
  const weightOf = (kind) => text(`[data-weight="${kind}"]`)

  it('chooses the lightest script and entry for each look', async () => {
    await open()
    for (const { query = '', values, file, entry } of [...LOOKS, ...MORE_LOOKS]) {
      await visit(query)
      await set(values)
      expect([await snippet(), await snippet('npm')]).toEqual([
        expect.stringContaining(`src="${file}"`),
        expect.stringContaining(`from '${entry}'`),
      ])
    }
  })

  async function expectOneEffect({ query = '', values, apps }) {
    await open(query)
    const before = await film()
    await visit('?left')
    await visit(query)
    await set(values)
    const kinds = apps ? ['npm', 'react', 'vue'] : ['npm']
    const [script, inline, ...codes] = await Promise.all([
      snippet(),
      inlineSnippet(),
      ...kinds.map((kind) => snippet(kind)),
    ])
    expect([script, inline, ...codes].flatMap((code) => code.match(NOT_ASCII) ?? [])).toEqual([])
    // A click settles the address.
    const link = await tab.run(() => (document.body.click(), location.search))
    const staged = await film()
    expect([staged.isBlank, `${staged.pixels}` === `${before.pixels}`]).toEqual([false, false])

    await visit('?left')
    await visit(link)
    expect([await snippet(), await film()]).toEqual([script, staged])
    const appTags = []
    for (const [index, kind] of kinds.entries()) {
      tab.routes.set(`/${kind}.js`, { body: await bundleApp(kind, codes[index]) })
      appTags.push(`<script src="/${kind}.js"></script>`)
    }
    for (const markup of [script, inline, ...appTags]) {
      await paste(markup, { isFilmed: true })
      expect([await tab.run(() => window.shoot()), await tab.logs()], markup.slice(0, 200)).toEqual([
        staged,
        [],
      ])
      expect(await tab.run(() => document.body.innerText + document.images.length)).toBe('0')
    }
  }

  it.each(LOOKS)('gives one effect on the stage, in the link and in the snippets: $name', expectOneEffect)
  soak.each(MORE_LOOKS)(
    'gives one effect on the stage, in the link and in the snippets: $name',
    expectOneEffect,
  )

  it('offers a small script for each layer, where that is lighter than the full one', async () => {
    await open('?preset=snowfall+confetti&snowfall.colors=teal')
    const markup = await snippet('apart')
    expect(markup).toBe(
      '<script src="mini/snowfall.js" data-colors="teal"></script>\n<script src="mini/confetti.js" data-auto></script>',
    )
    expect(parseFloat(await weightOf('apart'))).toBeLessThan(parseFloat(await weightOf('script')))
    await set({ maxFps: 30 })
    expect(await shows('#apart')).toBe(false)
    await paste(markup, { isFilmed: true })
    expect([(await tab.run(() => window.shoot())).pixels.length, await tab.logs()]).toEqual([2, []])
  })

  it('writes data-auto in each tag that has only click presets', async () => {
    await open()
    for (const [query, tags] of [
      ['?preset=confetti&colors=gold', 1],
      ['?preset=confetti+fireworks', 1],
      ['?preset=coins&maxFps=30', 1],
      ['?preset=confetti+snow', 0],
      ['?preset=cannons&colors=gold', 0],
    ]) {
      await visit(query)
      const startTags = [await snippet(), await inlineSnippet()].map((code) => code.split('>')[0])
      const counts = startTags.map((tag) => tag.split(' data-auto').length - 1)
      expect([counts, await snippet('burst')], query).toEqual([
        [tags, tags],
        expect.not.stringContaining('data-auto'),
      ])
    }
  })

  it('offers the code of those scripts inline too, where each plays its own layer alone', async () => {
    await open('?preset=snowfall+fairyDust&snowfall.colors=teal&fairyDust.colors=gold')
    const [tags, whole] = [await snippet('apart'), await inlineSnippet()]
    await expect.poll(() => snippet('inline-apart')).not.toBe('')
    const inline = await snippet('inline-apart')
    expect([inline.length < whole.length, await text('#inline-apart [data-length]')]).toEqual([
      true,
      expect.stringContaining(inline.length.toLocaleString('en')),
    ])
    const copies = await tab.run(() => {
      const copies = []
      navigator.clipboard.writeText = async (text) => void copies.push(text)
      for (const button of document.querySelectorAll('.tag-buttons button')) button.click()
      return copies
    })
    expect([copies.length, copies.join('') === inline]).toEqual([2, true])
    await set({ maxFps: 30 })
    expect(await shows('#inline-apart')).toBe(false)
    const shots = []
    for (const markup of [tags, inline]) {
      await paste(markup, { isFilmed: true })
      shots.push([await tab.run(() => window.shoot()), await tab.logs()])
    }
    expect([shots[1], shots[0][0].pixels.length]).toEqual([shots[0], 2])
  })

  it('shows the true size of each snippet', async () => {
    await open('?preset=snowfall')
    const file = readFileSync(`${projectRoot}/dist/mini/snowfall.js`)
    expect(await weightOf('script')).toBe(`${kilobytes(file).toFixed(1)} kB`)
    for (const query of ['?preset=snowfall', '?preset=hearts&maxFps=30']) {
      await visit(query)
      const actual = kilobytes(await bundled(await snippet('npm')))
      expect(Math.abs(parseFloat(await weightOf('npm')) / actual - 1), query).toBeLessThan(0.03)
    }
    await visit('?preset=snowfall+comet')
    expect(+(await weightOf('npm')).match(/^under ([\d.]+)/)[1]).toBeGreaterThan(
      kilobytes(await bundled(await snippet('npm'))),
    )
  })

  it('loads only the script that is in view, and says when it is too long for Ghost', async () => {
    const loaded = () =>
      tab.run(() =>
        performance
          .getEntriesByType('resource')
          .flatMap(({ name }) => name.match(/(inline|mini)\/.*/)?.[0] ?? []),
      )
    await open('?preset=snow')
    await set({ preset: 'snowfall' })
    expect(await loaded()).toEqual([])
    const short = await inlineSnippet()
    expect([
      await loaded(),
      short.length <= 65535,
      await shows('#inline > p > .too-long'),
      await text('#inline [data-length]'),
    ]).toEqual([
      ['inline/mini/snowfall.js'],
      true,
      false,
      expect.stringContaining(short.length.toLocaleString('en')),
    ])
    await set({ maxFps: 30 })
    expect([(await inlineSnippet()).length > 65535, await shows('#inline > p > .too-long')]).toEqual([
      true,
      true,
    ])
  })

  async function expectButton(query, presets, file) {
    const dataOf = (selector) => ({ ...document.querySelector(selector).dataset })
    const canvases = () => document.querySelectorAll('bubble-effect-overlay').length
    await open(query)
    const [data, markup] = [await tab.run(dataOf, '#try-burst'), await snippet('burst')]
    expect([await text('#burst-presets'), markup]).toEqual([
      presets,
      expect.stringContaining(`src="${file}"`),
    ])
    await scrollTo('#try-burst')
    await tab.run(() => BubbleEffect.destroyAll())
    await press('#try-burst')
    await expect.poll(() => tab.run(canvases)).toBe(1)

    await paste(`<form onsubmit="console.warn('submitted'); return false">${markup}</form>`)
    expect([await tab.run(dataOf, 'button'), await tab.run(canvases)]).toEqual([data, 0])
    await press('button')
    await expect.poll(() => tab.run(canvases)).toBe(1)
    expect(await tab.logs()).toEqual([])
  }

  it.each([
    ['', 'confetti', 'mini/confetti.js'],
    ['?preset=hearts+confetti&hearts.burst=30&confetti.colors=gold', 'hearts and confetti', FULL],
  ])('has a burst button that is the one in its snippet, and submits no form: %s', expectButton)
  soak.each([
    ['?preset=confetti+ring&colors=gold&burst=25&spacing=3', 'confetti', 'mini/confetti.js'],
    ['?preset=emoji+clock&shape=text&text=🍕&burst=0', 'emoji', FULL],
    ['?preset=snowfall&size=3', 'confetti', 'mini/confetti.js'],
  ])('has such a burst button where a layer makes no burst: %s', expectButton)

  it.each(['there', 'closed'])('copies a whole snippet when the clipboard API is %s', async (api) => {
    await tab.page
      .browserContext()
      .overridePermissions(tab.origin, ['clipboard-read', 'clipboard-sanitized-write'])
    await open(api === 'closed' ? '?colors=gold' : '')
    if (api === 'closed') await tab.run(() => (navigator.clipboard.writeText = undefined))
    const inline = await inlineSnippet()
    await press('[data-copy=inline]')
    // A selection has line breaks round the code, which do no harm there.
    const copied = async () => (await tab.run(() => navigator.clipboard.readText())).replaceAll('\n', '')
    await expect.poll(async () => (await copied()) === inline).toBe(true)
  })
})
