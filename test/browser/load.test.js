// What a frame asks of the browser, counted and never timed.
import { expect, it } from 'vitest'
import { takeClock } from './clock.js'
import { FULL, inChromium } from './harness.js'

/** Counts the calls of a method from now on, in `window.calls`. */
function spy(owner, method) {
  const { prototype } = window[owner]
  const original = prototype[method]
  window.calls ??= {}
  window.calls[method] = []
  prototype[method] = function (...args) {
    window.calls[method].push(typeof args[0] === 'string' ? args[0] : '')
    return original.apply(this, args)
  }
}

const CARDS = `<body style="margin:0;display:flex;flex-wrap:wrap">${'<div style="width:36px;height:50px"><p>A</p></div>'.repeat(200)}`

inChromium((tab) => {
  const layouts = async () => (await tab.page.metrics()).LayoutCount
  const calls = (method) => tab.run((method) => window.calls[method].splice(0), method)

  it('leaves a code block clear under a fast sweep, with no hit test', async () => {
    await tab.open('<pre style="position:fixed;margin:0;inset:0 auto 0 300px;width:100px"></pre>')
    await tab.run(spy, 'Document', 'elementFromPoint')
    await tab.run(() => [1, 2, 3].forEach(() => window.still({ spacing: 10 })))
    for (const x of [105, 705, 105]) await tab.move(x, 200)
    await tab.frames()
    const hundreds = await tab.run(() => [...window.effect.particles].map(({ x }) => Math.floor(x / 100)))
    expect([...new Set(hundreds)].sort()).toEqual([1, 2, 4, 5, 6, 7])
    expect(await calls('elementFromPoint')).toEqual([])
  })

  it('shows the first particle of 200 cards a few to a frame, each frame in two layouts, and none that are idle costs a call', async () => {
    await tab.open(CARDS)
    await tab.run(() => document.querySelectorAll('div').forEach((element) => window.still({ element })))
    await tab.expectRest()
    const before = await layouts()
    const counts = await tab.run(async () => {
      const counts = [0]
      for (const effect of BubbleEffect.instances) effect.emit(18, 25)
      while (counts.at(-1) < 200) {
        await window.wait(1)
        counts.push(document.querySelectorAll('div > bubble-effect-overlay').length)
      }
      return counts
    })
    expect(counts.slice(0, 4)).toEqual([0, 4, 8, 12])
    expect((await layouts()) - before).toBeLessThanOrEqual(2 * counts.length)
    // The last has waited, and has not aged meanwhile.
    expect(await tab.run(() => [...window.effect.particles][0].age)).toBeLessThan(0.5)
    expect((await tab.ink()).count).toBeGreaterThan(200 * 280)

    await tab.run(() => BubbleEffect.instances.slice(1).forEach((effect) => effect.clear()))
    await tab.frames(6)
    await tab.run(spy, 'Element', 'getBoundingClientRect')
    await tab.frames(10)
    expect((await calls('getBoundingClientRect')).length).toBeLessThan(50)
  })

  it('makes no canvas in a steady state of blending colours and many sizes', async () => {
    await tab.open('', { script: FULL })
    await tab.run(takeClock)
    await tab.run(spy, 'Document', 'createElement')
    await tab.run(() => {
      const look = {
        shape: { text: '★' },
        colors: ['red', 'blue'],
        colorMode: 'life',
        size: [6, 40],
        lifespan: 1,
      }
      const effect = new BubbleEffect({ ...look, seed: 1, quality: 'full' })
      window.feed = (frames) => {
        while (frames--) window.step(1, effect.emit(400, 300, 10))
      }
    })
    await tab.run(() => window.feed(150))
    expect(await calls('createElement')).toContain('canvas')
    await tab.run(() => window.feed(60))
    expect(await calls('createElement')).toEqual([])
  })

  it('draws 3,000 of 100,000 glyphs, on a canvas no larger than the view', async () => {
    await tab.open('<div id="w" style="width:12000px;height:12000px"></div>')
    await tab.run(spy, 'CanvasRenderingContext2D', 'drawImage')
    const [drawn, width, height] = await tab.run(async () => {
      const effect = window.still({ element: window.w, shape: { text: '★' }, maxParticles: 1e5 })
      for (let index = 0; index < 1000; index++) effect.emit((index * 97) % 12000, (index * 31) % 12000, 10)
      for (let index = 0; index < 9000; index++) effect.emit((index * 97) % 700, (index * 31) % 500, 10)
      await window.wait(2)
      window.calls.drawImage = []
      await window.wait(1)
      return [window.calls.drawImage.length, window.overlayCanvas().width, window.overlayCanvas().height]
    })
    expect([await tab.count(), drawn, width <= 800, height <= 600]).toEqual([1e5, 3000, true, true])
  })
})
