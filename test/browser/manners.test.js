import { buildSync } from 'esbuild'
import { createElement } from 'react'
import { renderToString } from 'react-dom/server'
import { expect, it } from 'vitest'
import { inBrowsers, inChromium } from './harness.js'
import { App } from './hydrating-app.js'

const BOX = 'margin:100px;width:300px;height:200px'
/** Covers the whole wrapper, and more, with particles. */
function flood(options) {
  window.still({ element: window.w, size: 200, ...options })
  for (let x = -100; x < 900; x += 100) for (let y = -100; y < 700; y += 100) window.effect.emit(x, y)
}

const hydratingApp = () =>
  buildSync({
    stdin: {
      contents: "import { hydrate } from './hydrating-app.js'; window.hydrate = hydrate",
      resolveDir: import.meta.dirname,
    },
    bundle: true,
    define: { 'process.env.NODE_ENV': '"production"' },
    write: false,
  }).outputFiles[0].text

inBrowsers((tab) => {
  it('shows hotpink bubbles under a real mouse, from plain HTML', async () => {
    await tab.open('<script>new BubbleEffect({ colors: "hotpink", lifespan: 3 })</script>')
    for (let x = 200; x <= 400; x += 50) await tab.move(x, 400)
    await expect.poll(async () => (await tab.ink([255, 105, 180])).count).toBeGreaterThan(50)
  })

  it('lets clicks, focus and selection through', async () => {
    await tab.open(
      '<body style="margin:0"><button style="width:200px;height:100px" onclick="window.clicked = true"></button><p style="margin:0;font-size:40px">Some words to select',
    )
    await tab.run(flood)
    await tab.click(50, 50)
    expect(await tab.run(() => window.clicked)).toBe(true)
    await tab.move(2, 125)
    await tab.down()
    await tab.move(150, 125)
    await tab.move(700, 125)
    await tab.up()
    expect(await tab.run(() => `${getSelection()}`)).toBe('Some words to select')
    await tab.run(() => document.querySelector('button').focus())
    await tab.frames()
    expect(await tab.run(() => document.activeElement.localName)).toBe('button')
  })

  it.each([
    ['flex', '#w{display:flex;gap:20px;justify-content:space-between}'],
    ['grid', '#w{display:grid;gap:20px;grid-auto-flow:column}'],
    ['last-child margins', '#w{display:flow-root}#w>:not(:last-child){margin-bottom:20px}'],
    ['sibling margins', '#w>*+*{margin-top:20px}#w>*::after{content:"x";display:block}'],
    [
      'first, last and adjacent rules',
      '#w{padding:9px}#w>:last-child,#w>:first-child{padding:9px}div+div{margin:20px}',
    ],
    ['an absolute child', 'b{position:absolute;left:5px;top:5px}'],
  ])('moves nothing in a wrapper with %s', async (_, css) => {
    await tab.open(
      `<style>${css}</style><div id="w" style="margin:100px"><div>1</div><div>2<b>3</b></div></div><p>After`,
    )
    const layout = () =>
      JSON.stringify(
        [...document.querySelectorAll('html,body,div,b,p')].map((element) => [
          element.getBoundingClientRect(),
          element.scrollHeight,
          element.getAttribute('style'),
        ]),
      )
    const before = await tab.run(layout)
    await tab.run(flood)
    expect((await tab.ink()).count).toBeGreaterThan(1000)
    expect(await tab.run(layout)).toBe(before)
  })

  it.each([
    ['its children', ''],
    ['a rule for its last child', '<style>#w>:not(:last-child){padding-bottom:20px}</style>'],
  ])('lets React hydrate a wrapper with %s, and keeps what was typed', async (_, css) => {
    tab.routes.set('/app.js', { body: hydratingApp() })
    await tab.open(
      `${css}<div id="app">${renderToString(createElement(App))}</div><script src="/app.js"></script>`,
    )
    await tab.run(() => void ((window.field = document.querySelector('input')).value = 'Typed'))
    await tab.run(flood)
    expect((await tab.ink()).count).toBeGreaterThan(1000)
    await tab.run(() => window.hydrate())
    const field = () => [window.field.isConnected, document.querySelector('input').value]
    expect([await tab.run(field), await tab.logs()]).toEqual([[true, 'Typed'], []])
    expect(await tab.run(() => document.querySelector('#w').firstChild.data)).toBe('$')
    expect((await tab.ink()).count).toBeGreaterThan(1000)
  })

  it('does not hold a scroller open when its content shrinks', async () => {
    await tab.open(
      `<div id="w" style="${BOX};overflow:auto;position:relative"><div style="height:3000px"></div></div>`,
    )
    await tab.run(() => window.w.scrollTo(0, 2000))
    await tab.run(flood)
    await tab.frames()
    await tab.run(() => void (window.w.firstChild.style.height = '50px'))
    await expect.poll(() => tab.run(() => [window.w.scrollTop, window.w.scrollHeight])).toEqual([0, 200])
  })

  it('stays under a sticky header inside a scroller, but is not cut by a narrow panel', async () => {
    await tab.open(
      '<body style="margin:0"><main style="height:500px;overflow:auto"><header style="position:sticky;top:0;height:80px;background:#fff"></header><div id="w" style="height:3000px"></div></main>',
    )
    await tab.run(() => window.w.parentNode.scrollTo(0, 90))
    await tab.run(flood)
    expect((await tab.ink()).top).toBe(80.5)
    await tab.run(() => void (document.querySelector('header').style.cssText += 'width:200px;margin:auto'))
    // No event tells of that, so it shows with the next full measure.
    await expect.poll(async () => (await tab.ink()).top).toBe(0.5)
  })

  it('clips to the padding box and its round corners', async () => {
    await tab.open(`<body style="margin:0"><div id="w" style="${BOX};border:10px solid #000"></div>`)
    await tab.run(flood)
    expect(await tab.ink()).toMatchObject({ left: 110.5, top: 110.5, right: 409.5, bottom: 309.5 })
    await tab.run(() => void (window.w.style.cssText += 'border:0;border-radius:60px'))
    const picture = await tab.picture()
    expect([picture.at(105, 105), picture.at(130, 130)]).toEqual([
      [255, 255, 255],
      [255, 0, 255],
    ])
  })

  it('is clipped by a scroller around an unpositioned wrapper', async () => {
    await tab.open(
      `<body style="margin:0"><div style="${BOX};overflow:hidden"><div id="w" style="height:900px"></div></div>`,
    )
    await tab.run(flood)
    expect(await tab.ink()).toMatchObject({ top: 100.5, bottom: 299.5 })
  })

  it.each(['z-index:1', 'z-index:auto'])(
    'scrolls with its wrapper, under a sticky header at %s',
    async (layer) => {
      await tab.open(
        `<body style="margin:0"><header style="position:sticky;top:0;height:80px;background:#fff;${layer}"></header><div id="w" style="height:3000px"></div>`,
      )
      await tab.run(() => window.still({ element: window.w }).emit(300, 200))
      await tab.expectInkAt(300, 280)
      await tab.run(() => scrollTo(0, 100))
      await tab.expectInkAt(300, 180)
      await tab.run(() => scrollTo(0, 200))
      await expect.poll(async () => (await tab.ink()).top).toBe(80.5)
    },
  )

  it('keeps the canvas within the viewport in a 20,000 px wrapper', async () => {
    await tab.open('<div id="w" style="height:20000px"></div>')
    await tab.run(flood)
    await tab.run(() => window.effect.emit(0, 19000))
    await tab.frames()
    expect(await tab.run(() => window.overlayCanvas().height / innerHeight)).toBeCloseTo(0.96, 1)
    expect(await tab.run(() => window.overlayCanvas().height <= innerHeight)).toBe(true)
  })

  it('leaves a quiet zone empty when one move jumps it', async () => {
    await tab.open('<pre style="position:fixed;margin:0;left:300px;top:0;width:100px;height:500px"></pre>')
    await tab.move(100, 200)
    await tab.run(() => void window.still({ spacing: 12 }))
    await tab.move(101, 200)
    await tab.move(600, 200)
    const xs = await tab.run(() => [...window.effect.particles].map(({ x }) => x))
    expect(xs.filter((x) => x >= 300 && x < 400)).toEqual([])
    expect(xs.length).toBeGreaterThan(30)
  })

  it('keeps the emitter out of a quiet zone too', async () => {
    await tab.open(`<div id="w" style="${BOX}"><pre style="margin:0 100px;height:200px"></pre></div>`)
    await tab.run(async () => {
      const { emitter } = window.still({ element: window.w, spacing: 50 })
      for (const x of [25, 275]) await window.wait(2, Object.assign(emitter, { x, y: 100 }))
    })
    expect(await tab.run(() => [...window.effect.particles].map(({ x }) => Math.round(x)))).toEqual([
      25, 75, 225, 275,
    ])
  })

  it('bursts once for a click on a label, and not for a key', async () => {
    await tab.open('<label style="display:block;height:200px"><button>Go</button></label>')
    await tab.run(() => void window.still({ burst: 6, trail: false }))
    await tab.click(300, 100)
    await tab.run(() => document.querySelector('button').focus())
    await tab.press('Enter')
    expect(await tab.count()).toBe(6)
  })

  it.each([
    [
      'dialog',
      '<dialog style="width:600px;height:400px;padding:0"><button style="width:100%;height:100%" onclick="window.clicked = true"></button></dialog>',
    ],
    [
      '[popover]',
      '<div popover style="width:600px;height:400px;padding:0"><button style="width:100%;height:100%" onclick="window.clicked = true"></button></div>',
    ],
  ])('shows live bubbles above a %s that opens later, which stays usable', async (selector, html) => {
    await tab.open(`<style>::backdrop{background:#000}</style>${html}`)
    await tab.run(() => window.still({ trail: false }).emit(300, 220))
    await tab.expectInkAt(300, 220)
    expect((await tab.picture()).at(5, 300)).toEqual([255, 255, 255])
    await tab.run(
      (selector) => document.querySelector(selector)[selector === 'dialog' ? 'showModal' : 'showPopover'](),
      selector,
    )
    await tab.expectInkAt(300, 220)
    await tab.click(300, 220)
    expect(
      await tab.run(
        (selector) => [window.clicked, document.querySelector(selector).checkVisibility()],
        selector,
      ),
    ).toEqual([true, true])
  })

  it('goes behind content with a z-index', async () => {
    await tab.open(
      '<div style="position:fixed;z-index:2;inset:0 auto 0 0;width:300px;background:#fff"></div>',
    )
    await tab.run(() => window.still({ zIndex: 1 }).emit(300, 220))
    expect((await tab.ink()).left).toBe(300.5)
  })

  it('follows a theme switch, live, and reads any colour space', async () => {
    await tab.open(
      '<style>body{--brand:oklch(70.17% .3225 328.36);color:#00f}body.dark{--brand:#0f0;color:#f00}</style><body>',
    )
    await tab.run(() => {
      window.still({ colors: ['var(--brand)', 'currentColor'], colorMode: 'cycle' })
      for (const x of [100, 200]) window.effect.emit(x, 100)
      window.effect.pause()
    })
    await tab.expectInkAt(100, 100)
    await tab.expectInkAt(200, 100, [0, 0, 255])
    await tab.expectRest()
    await tab.run(() => document.body.classList.add('dark'))
    await tab.expectInkAt(100, 100, [0, 255, 0])
    await tab.expectInkAt(200, 100, [255, 0, 0])
  })

  it.runIf(tab.hasTouch)('trails two fingers, and bursts once for a tap', async () => {
    await tab.open()
    await tab.run(() => void window.still({ spacing: 25 }))
    const fingers = [
      await tab.page.touchscreen.touchStart(100, 100),
      await tab.page.touchscreen.touchStart(100, 400),
    ]
    await fingers[0].move(200, 100)
    await fingers[1].move(200, 400)
    await expect.poll(tab.count).toBe(10)
    for (const finger of fingers) await finger.end()
    expect(await tab.run(() => [...new Set([...window.effect.particles].map(({ y }) => y))])).toEqual([
      100, 400,
    ])
    await tab.run(() => window.effect.update({ trail: false, burst: 6 }))
    await tab.page.touchscreen.tap(400, 300)
    await tab.frames(30)
    expect(await tab.count()).toBe(16)
  })
})

inBrowsers(
  (tab) =>
    it('shows nothing, rests, and says why once', async () => {
      await tab.open()
      await tab.run(() => [1, 2].forEach(() => window.still({ autoplay: true, intro: true })))
      await tab.point(300, 220)
      expect([await tab.count(), await tab.run(() => window.effect.pausedBy)]).toEqual([
        0,
        ['reduced-motion'],
      ])
      expect(await tab.logs()).toEqual([expect.stringContaining('reduced motion')])
      await tab.expectRest()
      await tab.run(() => window.effect.update({ reducedMotion: 'ignore' }))
      await expect.poll(tab.count).toBeGreaterThan(0)
    }),
  { reducedMotion: true },
)

inChromium((tab) => {
  it('honours reduced motion live', async () => {
    await tab.open()
    await tab.run(() => window.still().emit(300, 220))
    await tab.page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }])
    await expect.poll(async () => (await tab.ink()).count).toBe(0)
    await tab.page.emulateMediaFeatures([])
    await expect.poll(() => tab.run(() => window.effect.state)).toBe('running')
  })

  it('is absent from print and the accessibility tree, and shifts no layout', async () => {
    await tab.open('<div id="w" style="height:2000px"><button>Go</button></div>')
    const session = await tab.page.createCDPSession()
    const tree = async () =>
      (await session.send('Accessibility.getFullAXTree')).nodes
        .filter(({ ignored }) => !ignored)
        .map(({ role }) => role.value)
    const before = await tree()
    await tab.run(async () => {
      new PerformanceObserver(() => window.logs.push('layout shift')).observe({ type: 'layout-shift' })
      for (const element of [window.w, undefined]) window.still({ element, autoplay: true, spacing: 12 })
      for (let top = 0; top < 600; top += 20) await window.wait(1, scrollTo(0, top))
    })
    expect((await tab.ink()).count).toBeGreaterThan(0)
    expect([await tree(), await tab.logs()]).toEqual([before, []])
    await tab.page.emulateMediaType('print')
    expect((await tab.ink()).count).toBe(0)
    await tab.page.emulateMediaType()
  })

  it('shows above a fullscreen element', async () => {
    await tab.open('<div style="height:400px;background:#fff" onclick="this.requestFullscreen()"></div>')
    await tab.run(() => window.still({ trail: false }).emit(300, 220))
    await tab.click(50, 50)
    await expect.poll(() => tab.run(() => !!document.fullscreenElement)).toBe(true)
    await tab.expectInkAt(300, 220)
    await tab.run(() => document.exitFullscreen())
  })

  it('lets a wheel scroll', async () => {
    await tab.open('<div style="height:5000px"></div>')
    await tab.run(flood)
    await tab.move(300, 300)
    expect((await tab.picture()).at(300, 300)).toEqual([255, 0, 255])
    await tab.page.mouse.wheel({ deltaY: 1000 })
    await expect.poll(() => tab.run(() => scrollY)).toBeGreaterThan(500)
  })

  it('lets a finger scroll, and trails it meanwhile', async () => {
    await tab.page.setViewport({ width: 800, height: 600, hasTouch: true })
    await tab.open('<div style="height:5000px"></div>')
    await tab.run(() => void window.still({ spacing: 20, burst: 100 }))
    const finger = await tab.page.touchscreen.touchStart(300, 500)
    for (let y = 480; y >= 100; y -= 20) await finger.move(300, y)
    await expect.poll(tab.count).toBe(21)
    await finger.end()
    const scrolled = await tab.run(() => scrollY)
    expect([scrolled > 300, await tab.count()]).toEqual([true, 21])
  })
})
