// The first things that a reader pastes.
import ts from 'typescript'
import { expect, it } from 'vitest'
import { bundled } from '../../scripts/weigh.mjs'
import { exampleUnder } from './examples.js'
import { FULL, inChromium } from './harness.js'

const [trail, weather, cursor, button] = exampleUnder('README.md', 'bubble-effect')
  .replaceAll('src="', 'src="/')
  .split('\n')
const ofManual = (page, heading) => exampleUnder(`docs/${page}.md`, heading).replace('/js/', '/dist/')

const BIG_BUTTON = '<style>button{position:fixed;inset:450px 300px 50px;opacity:0}</style>'

inChromium((tab) => {
  const colored = async () =>
    (await tab.picture()).find(
      (red, green, blue) => Math.max(red, green, blue) - Math.min(red, green, blue) > 30,
    ).count

  it.each([
    ['a trail', trail],
    ['a burst', BIG_BUTTON + button],
    ['weather', weather],
    // The ring has the colour of the text.
    ['a cursor', `<body style="color:red">${cursor}`],
    ['all four', BIG_BUTTON + trail + weather + cursor + button],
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
  async function runModule(page, heading) {
    tab.routes.set('/example.js', { body: await bundled(exampleUnder(page, heading, 'ts')) })
    await tab.run(`import('/example.js').then(() => {})`)
  }

  it("starts the README's effect, and dissolves its card", async () => {
    await tab.open('<p id="card">Card</p><div id="hero" style="height:500px"></div>', { script: '' })
    await runModule('README.md', 'In an app')
    expect(await tab.run(() => getComputedStyle(window.card).visibility)).toBe('hidden')
    let x = 100
    await expect.poll(() => tab.click((x += 30), 300).then(colored)).toBeGreaterThan(50)
    expect(await tab.logs()).toEqual([])
  })

  it("plays the light entry's example, which leaves nothing behind", async () => {
    await tab.open('<button id="buy" style="margin:300px">Buy</button>', { script: '' })
    const ended = runModule('docs/mini.md', 'play and burst')
    await expect.poll(colored).toBeGreaterThan(200)
    await ended
    expect([await tab.run(() => !!window.overlayCanvas()), await tab.logs()]).toEqual([false, []])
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
