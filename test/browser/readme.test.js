// The first things that a reader pastes, and what the README says that they weigh.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import ts from 'typescript'
import { expect, it } from 'vitest'
import { projectRoot } from '../../scripts/static-server.mjs'
import { bundled, gzippedSize } from '../../scripts/weigh.mjs'
import { exampleUnder } from './examples.js'
import { FULL, inChromium } from './harness.js'

const read = (file) => readFileSync(join(projectRoot, file), 'utf8')
const [trail, button, weather] = ['bubble-effect', 'Confetti', 'Snow'].map((heading) =>
  exampleUnder('README.md', heading).replace('src="', 'src="/'),
)
const ofManual = (page, heading) => exampleUnder(`docs/${page}.md`, heading).replace('/js/', '/dist/')

const BIG_BUTTON = '<style>button{position:fixed;inset:450px 300px 50px;opacity:0}</style>'

const jobs = [...read('README.md').matchAll(/^\| (.*?) +\| (.*?) +\| (\d+) +\|$/gm)].map((row) =>
  row.slice(1),
)

it('finds the table of jobs', () => expect(jobs.length).toBeGreaterThan(10))

it.each(jobs)('gives the weight for "%s"', async (_, use, kilobytes) => {
  const [, file] = use.match(/`(dist\/.*?)`/) ?? []
  const imports = [...use.matchAll(/`(\w+)` from `(.*?)`/g)].map(
    ([, name, entry]) => `export { ${name} } from '${entry}'`,
  )
  const size = gzippedSize(file ? read(file) : await bundled(imports.join('\n'))) / 1000
  // Rounding, and room for a small change in the code.
  expect(Math.abs(size - kilobytes), `it weighs ${size} kB`).toBeLessThan(0.5 + size * 0.02)
})

inChromium((tab) => {
  const colored = async () =>
    (await tab.picture()).find(
      (red, green, blue) => Math.max(red, green, blue) - Math.min(red, green, blue) > 30,
    ).count

  it.each([
    ['bubbles', trail],
    ['a burst', BIG_BUTTON + button],
    ['weather', weather],
    ['all three', BIG_BUTTON + trail + weather + button],
    ['a look for each layer', ofManual('script-tag', 'A look for each layer')],
    ['a mini script', ofManual('mini', 'Mini scripts').replace('1 Dec - 6 Jan', '7 Jan - 6 Jan')],
  ])("shows %s from the manual's markup", async (_, html) => {
    await tab.open(html, { script: '' })
    const play = async () => {
      await tab.move(100, 100)
      await tab.click(400, 500)
      return colored()
    }
    await expect.poll(play).toBeGreaterThan(200)
    expect(await tab.logs()).toEqual([])
  })

  /** Runs an example with imports against the build, as a bundler would, and waits for its end. */
  async function runModule(page, heading, edit = (code) => code) {
    const code = ts.transpile(edit(exampleUnder(page, heading, 'ts')), { target: 'es2022', module: 'es2022' })
    tab.routes.set('/example.js', { body: await bundled(code) })
    await tab.run(`import('/example.js').then(() => {})`)
  }

  it("starts the README's effect, which its later lines destroy", async () => {
    await tab.open('<div id="hero" style="height:500px"></div>', { script: '' })
    const later = exampleUnder('README.md', 'In an app', 'js')
    await runModule('README.md', 'In an app', (code) => `${code}\nwindow.end = () => {\n${later}}`)
    let x = 100
    await expect.poll(() => tab.click((x += 30), 300).then(colored)).toBeGreaterThan(50)
    await tab.run('end()')
    expect([await colored(), await tab.logs()]).toEqual([0, []])
  })

  it.each([
    ['README.md', 'Confetti'],
    ['docs/mini.md', 'play and burst'],
  ])('plays the example in %s under "%s", which leaves nothing behind', async (page, heading) => {
    await tab.open('<button id="buy" style="margin:300px">Buy</button>', { script: '' })
    const ended = runModule(page, heading)
    await expect.poll(colored).toBeGreaterThan(200)
    await ended
    expect([await tab.run(() => !!window.overlayCanvas()), await tab.logs()]).toEqual([false, []])
  })

  it("plays the README's snow until its function ends it", async () => {
    await tab.open('', { script: '' })
    await runModule('README.md', 'Snow', (code) => `${code}\nwindow.end = stopSnow`)
    await expect.poll(colored).toBeGreaterThan(200)
    await tab.run('end()')
    expect([await colored(), await tab.logs()]).toEqual([0, []])
  })

  /** Notes in `window.hadDust` that an overlay has come, which a screenshot on a busy machine could miss. */
  const NOTE_DUST = `<script>new MutationObserver(() => {
    window.hadDust ||= !!document.querySelector('bubble-effect-overlay')
  }).observe(document, { childList: true, subtree: true })</script>`

  it.each([
    ["A list's dust", '<ul id="list"><li>Milk</li><li>Eggs</li></ul>', 'Eggs'],
    ['Morph', '<h1 id="word">faster</h1>', 'lighter'],
  ])('makes dust of the example under "%s", and leaves the change', async (heading, html, text) => {
    await tab.open(`${NOTE_DUST}${BIG_BUTTON}${html}<button></button>`, { script: '' })
    await runModule('README.md', heading)
    await tab.click(400, 500)
    const seen = () => [window.hadDust, !!window.overlayCanvas(), document.body.innerText.trim()]
    await expect.poll(() => tab.run(seen)).toEqual([true, false, text])
    expect(await tab.logs()).toEqual([])
  })

  it("runs the manual's bursts to their end", async () => {
    await tab.open(`${BIG_BUTTON}<button></button><p id="cart" style="margin:200px"></p>`, {
      script: FULL,
    })
    const source = exampleUnder('docs/api.md', 'Bursts', 'ts').replace(/^import .*/gm, '')
    const code = ts.transpile(source, { target: 'es2022' })
    await tab.run(
      `(async (burst, confetti) => { ${code} })(BubbleEffect.burst, BubbleEffect.presets.confetti)`,
    )
    expect(await colored()).toBe(0)
    await tab.click(400, 500)
    await expect.poll(colored).toBeGreaterThan(200)
    expect(await tab.logs()).toEqual([])
  })
})
