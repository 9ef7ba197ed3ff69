import { expect, it } from 'vitest'
import { takeClock } from './clock.js'
import { FULL, inBrowsers, inChromium } from './harness.js'

/** White, black, the grey that no inversion changes, and the two that it and an `overlay` together leave as they are. */
const GREYS = [255, 0, 128, 170, 85]
const STRIPES = GREYS.map(
  (grey) => `<div style="flex:1;background:rgb(${grey} ${grey} ${grey})"></div>`,
).join('')
const PAGE = `<body style="margin:0"><div id="w" style="display:flex;height:600px">${STRIPES}</div><dialog id="d" style="inset:0;width:auto;height:auto;background:#808080"></dialog>`

function helpersOf(tab) {
  async function start(markup, options) {
    await tab.open(markup, { script: FULL })
    await tab.run(takeClock)
    await tab.run((options) => void (window.effect = new BubbleEffect(options)), options)
  }
  async function restAt(x, y) {
    await tab.move(x - 1, y)
    await tab.move(x, y)
    await tab.run(async () => {
      await window.wait(2)
      window.step(30)
    })
  }
  const isHidden = () => tab.run(() => getComputedStyle(document.body).cursor === 'none')
  /** Whether the follower stands in for the cursor at a point, and stands out from a grey there. */
  async function replacesCursorAt(x, y, grey) {
    await restAt(x, y)
    const picture = await tab.picture()
    let ink = 0
    for (let dx = -50; dx < 50; dx++)
      for (let dy = -50; dy < 50; dy++)
        ink += picture.at(x + dx, y + dy).some((value) => Math.abs(value - grey) > 50)
    return ink > 20 && isHidden()
  }
  async function expectSeenOnEveryGrey(options) {
    await start(PAGE, { hideCursor: true, ...options })
    for (const [index, grey] of GREYS.entries())
      expect(await replacesCursorAt(80 + 160 * index, 300, grey), `on ${grey}`).toBe(true)
    expect(await tab.logs()).toEqual([])
  }
  return { start, restAt, isHidden, replacesCursorAt, expectSeenOnEveryGrey }
}

inBrowsers((tab) => {
  const { start, restAt, expectSeenOnEveryGrey } = helpersOf(tab)

  it('an inverting ring is seen on every grey', () =>
    expectSeenOnEveryGrey({ preset: 'ring', colors: 'white', blendMode: 'exclusion' }))

  it.each([
    ['difference', '#fff', 0],
    ['difference', 'oklch(0.2 0 0)', 255],
    ['exclusion', '#808080', 0],
    ['multiply', '#000', 255],
  ])('a label in %s on %s hides the text under it', async (blendMode, background, disc) => {
    const link = `<a href="#" data-bubbles-label="View" style="position:fixed;inset:0;background:repeating-linear-gradient(#f00 0 2px,#0000 0 4px)"></a>`
    await start(`<body style="background:${background}">${link}`, {
      preset: 'ring',
      colors: 'white',
      blendMode,
    })
    // Where no one colour is behind it, its text tells.
    await tab.run(
      (disc) => void (document.querySelector('a').style.color = disc ? 'oklch(0.9 0 0)' : '#222'),
      disc,
    )
    await restAt(300, 200)
    const picture = await tab.picture()
    const plain = Array.from({ length: 12 }, (_, y) => picture.at(300, 172 + y)).flat()
    const words = Array.from({ length: 40 }, (_, x) => picture.at(280 + x, 201)[1])
    expect(new Set(plain)).toEqual(new Set([disc]))
    expect(words.filter((green) => Math.abs(green - disc) > 180).length).toBeGreaterThan(5)
  })
})

inChromium((tab) => {
  const { start, restAt, isHidden, replacesCursorAt, expectSeenOnEveryGrey } = helpersOf(tab)

  it.each([
    { preset: 'dot', blendMode: 'exclusion' },
    { preset: 'flag', colors: 'white', blendMode: 'exclusion' },
    { preset: 'flag', blendMode: 'difference' },
    { preset: 'trail', colors: 'white', blendMode: 'difference', element: '#w' },
    { preset: 'ring', colors: 'white', blendMode: 'exclusion', zIndex: 5 },
  ])('%j is seen on every grey', expectSeenOnEveryGrey)

  it('an inverting ring is seen over a grey dialog that opens later, and leaves nothing when it stops', async () => {
    await start(PAGE, { preset: 'ring', colors: 'white', blendMode: 'exclusion', hideCursor: true })
    await restAt(400, 100)
    await tab.run(() => window.d.showModal())
    expect(await replacesCursorAt(400, 300, 128)).toBe(true)
    await tab.run(() => (window.effect.update({ preset: 'bubbles' }), window.effect.emit(99, 99)))
    await tab.run(() => window.step(2))
    expect((await tab.picture()).at(400, 300)).toEqual([128, 128, 128])
  })

  it('gives the cursor back while ants are elsewhere', async () => {
    await start(PAGE, { preset: 'ants', hideCursor: true, seed: 1 })
    await tab.run(() => window.effect.update({ preset: BubbleEffect.presets.ants({ range: 300 }) }))
    await restAt(60, 60)
    await tab.run(() => window.step(150))
    expect(await isHidden()).toBe(true)
    await restAt(740, 560)
    expect(await isHidden()).toBe(false)
  })
})
