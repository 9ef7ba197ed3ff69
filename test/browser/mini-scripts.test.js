import { readdirSync, readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import * as presets from '../../src/presets/index'
import { stopDate } from './clock.js'
import { CORE, FULL, inChromium, soak } from './harness.js'
import { library } from './libraries.js'

const dist = new URL('../../dist/', import.meta.url)
const read = (file) => readFileSync(new URL(file, dist), 'utf8')
const mini = (name, attributes = '', query = '') =>
  `<script src="/dist/mini/${name}.js${query}" ${attributes}></script>`
/** Magenta discs that stay where they are put. */
const still = (prefix) =>
  [
    'color="#f0f"',
    'size="60 px"',
    'speed="0"',
    'gravity="0"',
    'wobble="0"',
    'lifespan="30s"',
    'spacing="9999"',
  ]
    .map((attribute) => prefix + attribute)
    .join(' ')
const STILL = still('data-')
const button = (value, attributes = '') =>
  `<button style="position:fixed;left:250px;top:200px;width:100px;height:40px" data-bubbles-burst="${value}" ${attributes}></button>`

it('has a script for each preset, and all scripts are ASCII', () => {
  const minis = readdirSync(new URL('mini', dist))
  expect(minis.sort()).toEqual(
    Object.keys(presets)
      .map((name) => `${name}.js`)
      .sort(),
  )
  const all = [
    ...minis.map((file) => `mini/${file}`),
    ...readdirSync(dist).filter((file) => file.endsWith('.min.js')),
  ]
  expect(all.filter((file) => /[\u0080-\uffff]/.test(read(file)))).toEqual([])
})

inChromium((tab) => {
  const overlays = () => tab.run(() => document.querySelectorAll('bubble-effect-overlay').length)
  const open = (body, script) => tab.open(body, { script })
  async function sweep() {
    await tab.move(299, 220)
    await tab.move(300, 220)
    await tab.frames()
  }

  soak.each(Object.keys(presets))('%s.js paints from its tag', async (name) => {
    const headline = '<h1 data-bubbles-sand style="margin:0;width:320px;height:300px;background:#000"></h1>'
    await open(name === 'sand' ? headline : '', mini(name, 'data-auto'))
    const painted = () =>
      [...document.querySelectorAll('bubble-effect-overlay')]
        .flatMap(({ shadowRoot }) => [...shadowRoot.querySelectorAll('canvas')])
        .some(
          (canvas) =>
            canvas.width &&
            canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean),
        )
    const paints = async () => {
      await tab.move(200, 220)
      await sweep()
      await tab.click(300, 220)
      await tab.frames()
      return tab.run(painted)
    }
    await expect.poll(paints).toBe(true)
    expect(await tab.logs()).toEqual([])
  })

  it('shares a page with others', async () => {
    await open('', mini('snowfall') + mini('bubbles', STILL) + mini('ring', 'data-colors="#00f"'))
    await sweep()
    await expect.poll(overlays).toBe(3)
    await tab.expectInkAt(300, 220)
    expect(await tab.logs()).toEqual([])
  })

  it('reads its attributes over its address, and gives one effect when it runs twice', async () => {
    const tag = mini('bubbles', `${STILL} data-bubbles-size="60" data-preset="Bubbles"`, '?colors=blue')
    await open(tag + tag, '')
    await sweep()
    await tab.expectInkAt(300, 220)
    expect([await overlays(), await tab.logs()]).toEqual([1, []])
  })

  it("runs inline, with a preset's settings and its layer's attributes", async () => {
    const attributes = 'data-text="█" data-flag-colors="#f0f" data-colors="blue" data-font="bold serif"'
    await open(`<script ${attributes}>${read('mini/flag.js')}</script>`, '')
    await sweep()
    await expect.poll(async () => (await tab.ink()).count).toBeGreaterThan(50)
    expect(await tab.logs()).toEqual([])
  })

  it('names what is wrong, and the script that can do what it cannot', async () => {
    const beyond = 'data-element="body" data-text="a" data-glow="1" data-preset="snow" data-drag="1,5"'
    await open(
      mini('bubbles', `${STILL} ${beyond}`) +
        mini('dot', 'data-hide-cursor data-lag="slow" data-colors="#0000"') +
        button(''),
      '',
    )
    await sweep()
    await tab.expectInkAt(300, 220)
    await tab.click(300, 220)
    expect(await tab.logs()).toEqual(
      [
        /mini\/bubbles.js cannot serve data-text; bubble-effect.min.js can/,
        /data-glow; bubble-effect.min.js/,
        /data-preset="snow"; bubble-effect.full.min.js/,
        /data-drag must be .*ambiguous/,
        /mini\/dot.js cannot serve data-hide-cursor; bubble-effect.full.min.js/,
        /data-lag must be .*seconds/,
        /bubbles.js cannot serve data-bubbles-burst/,
        /dot.js cannot serve data-bubbles-burst/,
      ].map((message) => expect.stringMatching(message)),
    )
  })

  it.each(['data-element', 'data-each'])(
    'stays off with %s, and names the script that has it',
    async (name) => {
      await open('<p>Hero</p>', mini('snowfall', `${name}="p"`))
      await sweep()
      expect([await overlays(), await tab.logs()]).toEqual([
        0,
        [expect.stringContaining(`${name}, and so stays off; bubble-effect.full.min.js can`)],
      ])
    },
  )

  it('shows only while its media query and its dates hold, and obeys a toggle', async () => {
    const tags = [
      'data-media="(max-width: 500px)" data-dates="October 20 to October 20"',
      'data-dates="2001-01-01"',
      'data-disabled',
    ]
    await open(
      '<button data-bubbles-toggle>Effects</button>',
      `<script>(${stopDate})()</script>` + tags.map((attributes) => mini('snowfall', attributes)).join(''),
    )
    expect(await overlays()).toBe(0)
    await tab.page.setViewport({ width: 400, height: 600 })
    await expect.poll(overlays).toBe(1)
    await tab.click(20, 18)
    const pressed = await tab.run(() => (localStorage.clear(), document.querySelector('button').ariaPressed))
    const { count } = (await tab.picture()).find((red, green, blue) => blue - red > 20)
    await tab.page.setViewport({ width: 800, height: 600 })
    expect([pressed, count, await tab.logs()]).toEqual(['false', 0, []])
    await expect.poll(overlays).toBe(0)
  })

  it("only serves buttons from a click preset's bare tag", async () => {
    await open(
      button('', `${still('data-bubbles-')} data-bubbles-shape="circle" data-bubbles-count="1"`),
      mini('fireworks'),
    )
    await tab.click(600, 400)
    await tab.frames()
    expect(await overlays()).toBe(0)
    await tab.click(270, 210)
    await expect.poll(overlays).toBe(1)
    expect(await tab.logs()).toEqual([])
  })

  // Each script has a canvas of its own for bursts, and only `words` writes text.
  it.each([
    ['another', mini('confetti') + mini('words') + mini('words'), 'Words', true],
    ['another, for a bare button', mini('confetti') + mini('words'), '', false],
    ['the core script', CORE + mini('words'), 'words', true],
    ['the core script, after it', mini('words') + CORE, 'words', true],
    ['the core script, for a bare button', mini('words') + CORE, '', false],
    ['the full script', mini('confetti') + FULL + mini('words'), 'words', true],
  ])('gives one burst for one click beside %s', async (_, scripts, value, writes) => {
    const spy = '<script>CanvasRenderingContext2D.prototype.fillText = () => (window.writes = true)</script>'
    await open(button(value, 'data-bubbles-lifespan="30"'), spy + scripts)
    await tab.click(300, 220)
    await tab.frames(5)
    expect([await overlays(), await tab.run(() => !!window.writes), await tab.logs()]).toEqual([
      1,
      writes,
      [],
    ])
  })

  it('follows a router that swaps the body and runs no script twice, also at one path', async () => {
    await open(`Winter${mini('snowfall')}`, '')
    const overlay = () =>
      tab.run(() => (window.overlayCanvas() ? (window.overlayCanvas().visits ??= window.visits) : 0))
    await tab.run(() => void (window.visits = 1))
    await expect.poll(overlay).toBe(1)
    // The number is that of the visit in which the effect began.
    for (const [markup, since] of [
      [mini('snowfall'), 1],
      ['Summer', 0],
      [mini('snowfall'), 4],
      [mini('snowfall', 'type="text/plain"'), 0],
    ]) {
      await tab.run((markup) => {
        history.pushState(null, '', `?p=${++window.visits}`)
        document.body.replaceWith(new DOMParser().parseFromString(`<body>${markup}`, 'text/html').body)
      }, markup)
      await tab.frames(5)
      await expect.poll(overlay, { message: markup }).toBe(since)
    }
    expect(await tab.logs()).toEqual([])
  })

  it('goes with its page under Turbo, and comes back with it', async () => {
    const head = `<!doctype html><head><script src="/instrument.js"></script>${library(tab, 'turbo')}</head>`
    tab.routes.set('/winter', { body: `${head}<body>Winter${mini('snowfall')}` })
    tab.routes.set('/summer', { body: `${head}<body>Summer` })
    await tab.goto(`${tab.origin}/winter`)
    const showing = () =>
      [...document.querySelectorAll('bubble-effect-overlay')].filter(({ shadowRoot }) => shadowRoot).length
    for (const [page, effects] of [
      ['summer', 0],
      ['winter', 1],
      ['winter', 1],
      ['summer', 0],
    ]) {
      await tab.run(
        (page) =>
          new Promise((resolve) => {
            addEventListener('turbo:load', () => resolve(), { once: true })
            window.Turbo.visit(`/${page}`)
          }),
        page,
      )
      await tab.frames(5)
      await expect.poll(() => tab.run(showing), { message: page }).toBe(effects)
    }
  })
})
