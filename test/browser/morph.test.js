import { expect, it } from 'vitest'
import { DUST, difference, openWith, overlays, step, untilPainted } from './dust-page.js'
import { inBrowsers, inChromium } from './harness.js'

const [RED, BLUE] = [
  [255, 0, 0],
  [0, 0, 255],
]
const WORD =
  '<h1 style="margin:100px;font:bold 72px sans-serif"><span id="t" style="color:red">faster</span></h1>'
const inGradient = (html) =>
  `<h1 style="margin:100px;font:bold 72px sans-serif;background:linear-gradient(red,#c00);background-clip:text;color:transparent">${html}</h1>`
const inked = (picture) => picture.find((...rgb) => Math.min(...rgb.slice(0, 3)) < 200).count
const isShown = (tab) => tab.run(() => getComputedStyle(window.t).opacity === '1')

/** Runs in the page. `go` morphs `#t`, and notes how its promise ends in `outcomes`. */
function prepare() {
  window.outcomes = []
  window.go = (change, options) =>
    void window.lib.morph('#t', change, options).then(
      (value) => window.outcomes.push(value),
      (error) => window.outcomes.push(error.message),
    )
  window.write = (text, color) => {
    window.t.textContent = text
    window.t.style.color = color
  }
}

async function open(tab, page = WORD) {
  await openWith(tab, DUST, page)
  await tab.run(prepare)
}
const outcomes = (tab) => tab.run(() => window.outcomes)

inBrowsers((tab) => {
  it.each([
    ['a word', WORD],
    ['a word of a gradient headline', inGradient('<span id="t">faster</span>')],
    [
      'a block in a gradient headline',
      inGradient('Go <span id="t" style="display:inline-block">faster</span>'),
    ],
  ])('flows %s into the next, with no empty frame and no jump at either end', async (_, page) => {
    // WebKit sets the edges of clipped text a little differently in a copy.
    const slack = tab.name === 'webkit' && page !== WORD ? 0.15 : 0.04
    await open(tab, page)
    const before = await tab.picture()
    await tab.run(() => window.go(() => (window.t.textContent = 'lighter')))
    expect(difference(before, await tab.picture())).toBeLessThan(slack)
    await untilPainted(tab)
    expect(difference(before, await tab.picture())).toBeLessThan(slack)
    await step(tab, 13)
    const halfway = await tab.picture()
    expect(inked(halfway) / inked(before)).toBeGreaterThan(0.6)
    await step(tab, 13)
    await tab.run(() => window.step(1, 30))
    const last = await tab.picture()
    expect([await outcomes(tab), await step(tab, 1), await outcomes(tab), await overlays(tab)]).toEqual([
      [],
      0,
      [true],
      0,
    ])
    const after = await tab.picture()
    expect(difference(last, after)).toBeLessThan(slack)
    expect(Math.min(difference(halfway, before), difference(halfway, after))).toBeGreaterThan(0.3)
    expect(await tab.logs()).toEqual([])
  })

  it('leaves a link in a gradient headline its focus and clicks, and follows a change that comes later', async () => {
    await open(tab, inGradient('<a id="t" href="#" style="all:unset">go</a>'))
    await tab.run(() => window.t.focus())
    const before = await tab.picture()
    await tab.run(async () => {
      window.go(async () => (await null, (window.t.textContent = 'lighter')))
      await window.wait(3)
    })
    expect(inked(await tab.picture()) / inked(before)).toBeLessThan(1.1)
    await untilPainted(tab)
    await step(tab, 13)
    expect(await tab.run(() => [document.activeElement.id, document.elementFromPoint(300, 140).id])).toEqual([
      't',
      't',
    ])
    await step(tab, 20)
    expect(await tab.run(() => document.getAnimations().length)).toBe(0)
  })

  it('finds the element that replaces its target, which takes clicks throughout, and has its final colour', async () => {
    await open(
      tab,
      '<style>button{transition:all .3s;width:200px;height:80px;border:0}</style><button id="t" style="background:red"></button>',
    )
    await tab.run(() =>
      window.go(() => {
        const next = window.t.cloneNode()
        window.t.replaceWith(next)
        next.onclick = () => (window.clicked = true)
        next.getBoundingClientRect()
        next.style.background = 'blue'
      }),
    )
    await untilPainted(tab)
    await step(tab, 25)
    await tab.click(100, 50)
    expect([await tab.run(() => window.clicked), await isShown(tab)]).toEqual([true, false])
    expect((await tab.ink(BLUE)).count).toBeGreaterThan(12000)
  })
})

inChromium((tab) => {
  it('passes through a colour, and not through grey', async () => {
    await open(tab, '<div id="t" style="width:200px;height:80px;margin:100px;background:#00f"></div>')
    await tab.run(() => window.go(() => (window.t.style.background = '#ff0')))
    await untilPainted(tab)
    await step(tab, 13)
    const picture = await tab.picture()
    const greys = picture.find(
      (...rgb) =>
        Math.max(...rgb.slice(0, 3)) < 200 &&
        Math.max(...rgb.slice(0, 3)) - Math.min(...rgb.slice(0, 3)) < 40,
    )
    expect([greys.count, inked(picture) > 8000]).toEqual([0, true])
  })

  it('sends the same motes on for a new morph, and gives the earlier one false', async () => {
    await open(tab)
    await tab.run(() => window.go(() => window.write('lighter', 'lime')))
    await untilPainted(tab)
    await step(tab, 12)
    const before = await tab.picture()
    await tab.run(() => window.go(() => window.write('better', 'blue')))
    await tab.run(() => window.step(1, 0))
    await tab.frames(20)
    await tab.run(() => window.step(1, 0))
    expect(difference(before, await tab.picture())).toBeLessThan(0.1)
    await step(tab, 30)
    expect([await outcomes(tab), await isShown(tab), await overlays(tab)]).toEqual([[false, true], true, 0])
  })

  it('keeps the old look until a change settles', async () => {
    await open(tab)
    await tab.run(() =>
      window.go(() => new Promise((resolve) => (window.write('…', 'blue'), (window.finish = resolve)))),
    )
    await step(tab, 40)
    const waiting = await tab.picture()
    expect([waiting.ink(RED).count > 2000, waiting.ink(BLUE).count]).toEqual([true, 0])
    await tab.run(() => window.finish())
    await untilPainted(tab)
    await step(tab, 30)
    expect(await outcomes(tab)).toEqual([true])
  })

  it('waits a second at most for a change that never settles', async () => {
    await open(tab)
    await tab.run(() => window.go(() => new Promise(() => {})))
    await expect.poll(async () => (await step(tab, 10), outcomes(tab)), { timeout: 9000 }).toEqual([true])
  })

  it.each([
    ['a change that throws', () => window.go(() => JSON.parse('')), /JSON/],
    ['a change that rejects', () => window.go(() => Promise.reject(new Error('No'))), /^No$/],
    [
      'a signal',
      () => {
        const stop = new AbortController()
        window.go(() => {}, { signal: stop.signal })
        stop.abort()
      },
      /^false$/,
    ],
    ['stopAll', () => (window.go(() => {}), window.lib.BubbleEffect.stopAll()), /^true$/],
  ])('leaves the real element in view after %s', async (_, act, outcome) => {
    await open(tab)
    await tab.run(act)
    expect(`${await outcomes(tab)}`).toMatch(outcome)
    expect([await isShown(tab), await overlays(tab), await step(tab, 0), await tab.logs()]).toEqual([
      true,
      0,
      0,
      [],
    ])
  })

  it('dissolves the old look where nothing takes its place', async () => {
    await open(tab)
    await tab.run(() => window.go(() => window.t.remove()))
    await untilPainted(tab)
    await step(tab, 10)
    expect([(await tab.ink(RED)).count > 500, await outcomes(tab)]).toEqual([true, []])
    expect([await step(tab, 70), await outcomes(tab), await overlays(tab)]).toEqual([0, [true], 0])
  })

  it('shows no more of a blurred new look than the page does', async () => {
    await open(tab)
    await tab.run(() =>
      window.go(() => (window.write('4821', '#f0f'), (window.t.style.filter = 'blur(14px)'))),
    )
    await untilPainted(tab)
    await step(tab, 26)
    expect((await tab.ink()).count).toBe(0)
  })
})
