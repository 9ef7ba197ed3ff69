import { expect, it } from 'vitest'
import layeredLinks from '../fixtures/share-links-layered.json'
import firstLinks from '../fixtures/share-links.json'
import { inChromium, soak } from './harness.js'
import { DEFAULT_TAG, usePlayground } from './playground-page.js'

const LINKS = [...firstLinks, ...layeredLinks]
/** Links to a test, so that each ends within its time on a busy machine. */
const BATCH = 15
const batches = Array.from({ length: Math.ceil(LINKS.length / BATCH) }, (_, index) => index)

inChromium((tab) => {
  const { open, visit, film, shows, snippet, valueOf } = usePlayground(tab, {
    viewport: { width: 400, height: 400 },
  })

  /** Each batch takes links from both playgrounds. */
  async function expectReleasedEffects(batch) {
    await open()
    const names = await tab.run(() => Object.keys(BubbleEffect.presets))
    const links = LINKS.filter((_, index) => index % batches.length === batch)
    let painted = 0
    for (const { query, options, code = JSON.stringify(options) } of links) {
      await visit(query)
      const staged = await film()
      painted += !staged.isBlank
      await tab.run(`{ const { ${names} } = BubbleEffect.presets; void new BubbleEffect(${code}) }`)
      expect.soft([staged, await shows('#link-problem')], query).toEqual([await film(), false])
    }
    // Two blank films agree too, and only a few links switch their effect off.
    expect(painted).toBeGreaterThan(links.length / 2)
  }

  it('opens links of both released playgrounds with their effects', () => expectReleasedEffects(0))
  soak.each(batches.slice(1))(
    'opens the other released links with their effects: batch %i',
    expectReleasedEffects,
  )

  it.each([
    '?preset=constructor&size=9999&burst=1.5&colors=blurple&lifespan=x&shape=%3Cb%3E&orient=2&media=((',
    '?%E0%A4%A&=&length=3&__proto__=1&blendMode=toString&bubbles.size=-9+to+1+to+3&bubbles.lifespan=-3+to+3&stage=x',
  ])('falls back to the defaults for %s', async (query) => {
    await open(query)
    expect(await snippet()).toBe(DEFAULT_TAG)
  })

  it.each([
    ['?preset=fairy-dust', '?preset=fairyDust'],
    [
      '?Preset=Fairy%20Dust,Confetti+Rain,confetti&Stage=Dark',
      '?preset=fairyDust+confettiRain+confetti&stage=dark',
    ],
    [
      '?preset=snow+fairy-dust&fairy-dust.colors=gold&snow-shape=Star&time-scale=0.5',
      '?preset=snow+fairyDust&fairyDust.colors=gold&snow.shape=star&timeScale=0.5',
    ],
    ['?colors=#f0f', '?colors=%23f0f'],
    ['?colors=gold, #f0f,#0ff&size=30#snippets', '?colors=gold%2C+%23f0f%2C%230ff&size=30'],
    ['?preset=sand&selector=#hero', '?preset=sand&selector=%23hero'],
    ['?colors=gold%2C+#snippets', '?colors=gold%2C+'],
    ['?colors=gold#no-such-part', '?colors=gold'],
  ])('reads a link as it is typed: %s', async (typed, written) => {
    const look = async () => [
      await snippet(),
      await valueOf('colors'),
      await tab.run(() => document.querySelector('#stage').className),
    ]
    await open(typed)
    const [opened, isRefused] = [await look(), await shows('#link-problem')]
    await visit('?left')
    await visit(written)
    expect([opened, isRefused]).toEqual([await look(), false])
  })
})
