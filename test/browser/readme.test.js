// The first things that a reader pastes.
import { readFileSync } from 'node:fs'
import ts from 'typescript'
import { expect, it } from 'vitest'
import { exampleUnder } from './examples.js'
import { FULL, inChromium } from './harness.js'

const [trail, button, weather, bubbles] = [
  ...readFileSync(new URL('../../README.md', import.meta.url), 'utf8').matchAll(/```html\n(.*?)```/gs),
].map(([, html]) => html.replace('src="', 'src="/dist/'))

const BIG_BUTTON = '<style>button{position:fixed;inset:450px 300px 50px;opacity:0}</style>'

inChromium((tab) => {
  const colored = async () =>
    (await tab.picture()).find(
      (red, green, blue) => Math.max(red, green, blue) - Math.min(red, green, blue) > 30,
    ).count

  it.each([
    ['a trail', trail],
    ['a burst', FULL + BIG_BUTTON + button],
    ['weather', weather],
    ['bubbles', bubbles],
  ])("shows %s from the README's markup", async (_, html) => {
    await tab.open(html, { script: '' })
    const play = async () => {
      await tab.move(100, 100)
      await tab.click(400, 500)
      return colored()
    }
    await expect.poll(play).toBeGreaterThan(200)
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
