// As a guest in a wrapper. For the whole page, see page-manners.test.js.
import { createElement } from 'react'
import { renderToString } from 'react-dom/server'
import { expect, it } from 'vitest'
import { bundle } from './bundle.js'
import { flood } from './flood.js'
import { inTurns } from './harness.js'
import { App } from './hydrating-app.js'

const BOX = 'margin:100px;width:300px;height:200px'

inTurns((tab) => {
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
    tab.routes.set('/app.js', { body: bundle('hydrating-app.js') })
    await tab.open(
      `${css}<div id="app">${renderToString(createElement(App))}</div><script>(${flood})()</script><script src="/app.js"></script>`,
    )
    await tab.run(() => void ((window.field = document.querySelector('input')).value = 'Typed'))
    expect((await tab.ink()).count).toBeGreaterThan(1000)
    await tab.run(() => window.bundled.hydrate())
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
})
