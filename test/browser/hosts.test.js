// Other people's globals, old browsers, and the corners of the specs.
import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { CORE, FULL, inChromium, inTurns } from './harness.js'
import { library } from './libraries.js'

const before = (code) => `<script>${code}</script>`
const density = () => window.overlayCanvas().width / window.overlayCanvas().getBoundingClientRect().width

const NEED_ELEMENTS = ['sand']

/** Starts every preset, lets a real mouse at them, and gives those that have no particle. */
async function tryEveryPreset(tab) {
  await tab.run(() => {
    // Slow, so that nothing has died by the count; but confettiRain starts empty.
    for (const preset of Object.keys(BubbleEffect.presets))
      new BubbleEffect({ preset, timeScale: preset === 'confettiRain' ? 1 : 0.01 })
    BubbleEffect.burst({ x: 50, y: 50 }, { shape: { text: 'hi' } })
  })
  await tab.move(280, 200)
  await tab.click(300, 220)
  await tab.frames()
  return tab.run(() => {
    const empty = Object.keys(BubbleEffect.presets).filter((_, index) => !BubbleEffect.instances[index].count)
    BubbleEffect.destroyAll()
    return empty
  })
}

inTurns((tab) => {
  it.each(['prototype', 'mootools'])('draws beside %s', async (name) => {
    await tab.open('', { script: library(tab, name) + FULL })
    expect(await tab.run(() => Array.from(new Set([1, 2]))[1] === 2)).toBe(false)
    expect(await tryEveryPreset(tab)).toEqual(NEED_ELEMENTS)
    await tab.run(() => window.still({ shape: { text: '■' } }).emit(300, 220))
    await expect.poll(async () => (await tab.ink()).count).toBeGreaterThan(50)
    expect(await tab.run(() => window.logs.join())).toBe('')
  })

  it.each([
    ['Intl.Segmenter', 'delete Intl.Segmenter', []],
    [
      'popovers',
      'for (const name of ["popover", "togglePopover", "showPopover", "hidePopover"]) delete HTMLElement.prototype[name]',
      // Nothing can show there, so weather makes none.
      ['confettiRain', 'constellation', 'fireflies', 'fizz', 'petals', 'snowdrift', 'snowfall'],
    ],
  ])('throws nothing without %s', async (_, code, idle) => {
    await tab.open('', { script: before(code) + FULL })
    expect(await tryEveryPreset(tab)).toEqual([...NEED_ELEMENTS, ...idle].sort())
    expect(await tab.logs()).toEqual([])
  })

  it("can be driven from inside another popover's beforetoggle", async () => {
    await tab.open('<div id="p" popover>Menu</div>')
    await tab.run(async () => {
      window.still().emit(100, 100)
      await window.wait(2)
      window.p.addEventListener('beforetoggle', () => {
        window.effect.update({ disabled: true })
        window.effect.update({ disabled: false })
        window.effect.emit(300, 220)
      })
      window.p.showPopover()
    })
    await tab.expectInkAt(300, 220)
    expect([await tab.run(() => window.p.matches(':popover-open')), await tab.logs()]).toEqual([true, []])
  })

  it.each([
    'currentColor',
    'rgb(255 none 255)',
    'ff00ff',
    'var(--ink)',
    'var(--missing, #f0f)',
    'light-dark(#0f0, #f0f)',
  ])('paints %s right from the first frame, inside a wrapper and outside one', async (colors) => {
    const css = 'color:#f0f;--ink:#f0f;color-scheme:dark;display:block;height:150px'
    await tab.open(`<div style="${css}"></div><canvas style="${css}"></canvas>`)
    const pixels = await tab.run(async (colors) => {
      for (const element of document.querySelectorAll('div, canvas'))
        window.still({ element, colors }).emit(50, 50)
      await window.wait(1)
      return [...document.querySelectorAll('bubble-effect-overlay')].map(({ shadowRoot }) => {
        const canvas = shadowRoot.querySelector('canvas')
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height)
        const solid = data.findIndex((value, index) => index % 4 === 3 && value === 255)
        return [...data.slice(solid - 3, solid)]
      })
    }, colors)
    expect(pixels).toEqual(Array(2).fill([255, 0, 255]))
  })

  it('paints again when its canvas has lost its pixels', async () => {
    await tab.open()
    await tab.run(() => window.still({ shape: { path: 'M0 0h1v1h-1z' } }).pause(window.effect.emit(300, 220)))
    await tab.expectRest()
    await tab.run(() => window.overlayCanvas().getContext('2d').clearRect(0, 0, 999, 999))
    expect((await tab.ink()).count).toBe(0)
    await tab.run(() => void window.overlayCanvas().dispatchEvent(new Event('contextrestored')))
    await tab.expectInkAt(300, 220)
  })

  it('waits for a font without loadingdone', async () => {
    tab.routes.set('/late.ttf', {
      body: readFileSync(new URL('../fixtures/block.ttf', import.meta.url)),
      delay: 300,
    })
    await tab.open('<style>@font-face{font-family:Late;src:url(/late.ttf)}</style>', {
      script: before('document.fonts.addEventListener = () => {}') + CORE,
    })
    await tab.run(() =>
      window
        .still({ size: 60, shape: { text: 'i', font: 'Late, serif' } })
        .pause(window.effect.emit(300, 220)),
    )
    await expect.poll(async () => (await tab.ink()).count).toBeGreaterThan(2000)
  })

  it('loads a lazy image that is off the page, and leaves it lazy', async () => {
    tab.routes.set('/lazy.svg', {
      body: '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="9" height="9" fill="#f0f"/></svg>',
    })
    await tab.open()
    await tab.run(() => {
      window.image = Object.assign(new Image(), { loading: 'lazy', src: '/lazy.svg' })
      window.still({ colors: '#00f', shape: { image: window.image } }).emit(300, 220)
    })
    await tab.expectInkAt(300, 220)
    expect(await tab.run(() => window.image.loading)).toBe('lazy')
  })

  it('takes entering an <object> as leaving the page', async () => {
    tab.routes.set('/inner', { body: 'Inner' })
    await tab.open(
      '<object data="/inner" type="text/html" style="position:fixed;left:200px;top:0;width:200px;height:400px"></object>',
      { script: FULL },
    )
    await tab.run(() => void (window.effect = new BubbleEffect({ preset: 'dot' })))
    await tab.move(150, 200)
    await expect.poll(tab.count).toBe(1)
    await tab.move(300, 200)
    await expect.poll(tab.count).toBe(0)
  })

  it('leaves a quiet zone empty that is new, or in a shadow root', async () => {
    const zone = '<pre style="position:fixed;margin:0;left:300px;top:0;width:100px;height:500px"></pre>'
    await tab.open(`<div><template shadowrootmode="open">${zone}</template></div>`)
    await tab.move(100, 200)
    await tab.run(() => void window.still({ spacing: 12 }))
    const within = (from) =>
      [...window.effect.particles].filter(({ x }) => x >= from && x < from + 100).length
    await tab.move(101, 200)
    await tab.move(700, 200)
    expect([await tab.run(within, 300), await tab.run(within, 500)]).toEqual([0, 9])
    await tab.run(() => {
      document.body.appendChild(document.createElement('pre')).style.cssText =
        'position:fixed;margin:0;inset:0 auto 0 500px;width:100px'
    })
    // On a slow machine the last search may have earned the page a rest.
    await tab.frames(30)
    await tab.move(410, 200)
    expect([await tab.run(within, 500), await tab.run(within, 600)]).toEqual([9, expect.closeTo(17, -0.6)])
  })

  it("shares the visitor's switch with another copy, labels a late button, and hears storage being cleared", async () => {
    await tab.open('', {
      script: CORE + before('window.First = BubbleEffect; delete window.BubbleEffect') + CORE,
    })
    const states = () => [
      ...window.effects.map(({ pausedBy }) => `${pausedBy}`),
      window.button.getAttribute('aria-pressed'),
    ]
    await tab.run(() => {
      window.effects = [new window.First(), new BubbleEffect()]
      window.button = document.createElement('button')
      window.button.toggleAttribute('data-bubbles-toggle')
      document.body.append(window.button)
    })
    expect([await tab.run(() => window.First === BubbleEffect), await tab.run(states)]).toEqual([
      false,
      ['', '', 'true'],
    ])
    await tab.run(() => void (window.First.enabled = false))
    expect(await tab.run(states)).toEqual(['visitor', 'visitor', 'false'])
    await tab.run(() => [1, 2].forEach(() => window.button.click()))
    expect(await tab.run(() => localStorage.getItem('bubble-effect:enabled'))).toBe('false')
    // A frame of the same origin stands in for another tab.
    await tab.run(() =>
      document.body.appendChild(document.createElement('iframe')).contentWindow.localStorage.clear(),
    )
    await expect.poll(() => tab.run(states)).toEqual(['', '', 'true'])
  })
})

inChromium((tab) => {
  it('takes currentColor from forced colours', async () => {
    const session = await tab.page.createCDPSession()
    await session.send('Emulation.setEmulatedMedia', {
      features: [{ name: 'forced-colors', value: 'active' }],
    })
    await tab.open('<body style="color:#f0f">')
    await tab.run(() => {
      window.still({ colors: ['currentColor', '#0f0'], colorMode: 'cycle' })
      for (const x of [100, 300]) window.effect.emit(x, 220)
    })
    await tab.expectInkAt(100, 220, [0, 0, 0])
    await tab.expectInkAt(300, 220, [0, 255, 0])
    await session.send('Emulation.setEmulatedMedia', { features: [] })
  })

  it('stays sharp through every change of the pixel ratio, and under pinch zoom', async () => {
    await tab.open()
    await tab.run(() => window.still({ size: 100 }).pause(window.effect.emit(100, 100)))
    for (const deviceScaleFactor of [2, 3, 1]) {
      await tab.expectRest()
      await tab.page.setViewport({ width: 800, height: 600, deviceScaleFactor })
      // Emulation tells media queries of a new ratio only along with some other change.
      await tab.page.emulateMediaType(deviceScaleFactor === 3 ? 'screen' : undefined)
      await expect.poll(() => tab.run(density)).toBeCloseTo(deviceScaleFactor)
    }
    const session = await tab.page.createCDPSession()
    await session.send('Emulation.setPageScaleFactor', { pageScaleFactor: 2.5 })
    await expect.poll(() => tab.run(density)).toBeCloseTo(2.5)
    await session.send('Emulation.setPageScaleFactor', { pageScaleFactor: 1 })
  })

  it('lifts a finger whose element is removed under it', async () => {
    await tab.open('<div id="w" style="height:400px;touch-action:none"></div>', { script: FULL })
    await tab.run(() => void (window.effect = new BubbleEffect({ preset: 'dot', colors: '#f0f' })))
    const finger = await tab.page.touchscreen.touchStart(100, 100)
    await tab.run(() => window.w.remove())
    await finger.move(300, 220)
    await tab.expectInkAt(300, 220)
    await finger.end()
    await expect.poll(tab.count).toBe(0)
  })

  it('keeps a sliding finger out of a quiet zone, and lets it into a wrapper', async () => {
    await tab.open(
      '<body style="margin:0;touch-action:none"><div style="height:100px"></div><div id="w" style="padding:100px 0"><pre style="margin:0;height:100px"></pre></div>',
    )
    await tab.run(() => void window.still({ element: window.w, spacing: 10 }))
    const finger = await tab.page.touchscreen.touchStart(300, 50)
    for (let y = 110; y < 400; y += 40) {
      await finger.move(300, y)
      await tab.frames(2)
    }
    await finger.end()
    const thirds = await tab.run(() => [...window.effect.particles].map(({ y }) => Math.floor(y / 100)))
    expect([...new Set(thirds)]).toEqual([0, 2])
  })
})
