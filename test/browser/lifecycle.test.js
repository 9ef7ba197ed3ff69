import { expect, it } from 'vitest'
import { FULL, inBrowsers, inChromium, soak } from './harness.js'

const hasCanvas = () => !!window.overlayCanvas()
const pausedBy = () => window.effect.pausedBy

inBrowsers((tab) => {
  it('adds nothing before the first particle, and leaves nothing after the last', async () => {
    await tab.open()
    const markup = () => document.documentElement.outerHTML
    const before = await tab.run(markup)
    await tab.run(() => void window.still({ lifespan: 0.2 }))
    await tab.expectRest()
    expect(await tab.run(markup)).toBe(before)
    await tab.run(
      () =>
        new Promise((resolve) =>
          window.effect.addEventListener('idle', () => resolve(), window.effect.emit(50, 50)),
        ),
    )
    await tab.expectRest()
    expect(await tab.run(markup)).toBe(before)
  })

  it('rests out of view, and comes back with no jump', async () => {
    await tab.open('<div id="w" style="height:300px"></div><div style="height:3000px"></div>')
    await tab.run(() => window.still({ element: window.w, autoplay: true }).emit(50, 50))
    await tab.run(() => scrollTo(0, 2000))
    await expect.poll(() => tab.run(pausedBy)).toEqual(['offscreen'])
    await tab.expectRest()
    expect(await tab.run(hasCanvas)).toBe(false)
    const aged = await tab.run(async () => {
      const [particle] = window.effect.particles
      const { age } = particle
      await new Promise((resolve) => window.effect.addEventListener('statechange', resolve, scrollTo(0, 0)))
      await window.wait(1)
      return particle.age - age
    })
    expect(aged).toBe(0)
    expect((await tab.ink()).count).toBeGreaterThan(0)
  })

  it('drains on blur, until the pointer moves over the page', async () => {
    await tab.open('<iframe srcdoc="<input style=width:100%;height:200px>"></iframe>')
    await tab.run(() => void window.still({ autoplay: true, lifespan: 0.2, spacing: 12 }))
    await tab.click(500, 400)
    await tab.click(100, 80)
    await expect.poll(() => tab.run(pausedBy)).toEqual(['blur'])
    await tab.expectRest()
    await tab.move(500, 400)
    await expect.poll(() => tab.run(pausedBy)).toEqual([])
  })

  it('keeps instances apart', async () => {
    await tab.open()
    await tab.run(() => {
      window.still().emit(100, 100)
      window.still({ colors: '#00f' }).emit(200, 100)
    })
    await tab.expectInkAt(200, 100, [0, 0, 255])
    await tab.run(() => window.effect.destroy())
    await tab.expectInkAt(100, 100)
    expect((await tab.ink([0, 0, 255])).count).toBe(0)
  })

  soak('comes through a flood of moves, and the largest particles in the largest number', async () => {
    await tab.open('<pre>Code</pre>')
    await tab.run(() => {
      window.still({ spacing: 1 })
      for (let index = 0; index < 1e5; index++) {
        document.body.dispatchEvent(
          new PointerEvent('pointermove', { bubbles: true, clientX: (index % 2) * 700, clientY: 300 }),
        )
      }
    })
    expect(await tab.count()).toBe(2000)
    await tab.run(() => {
      window.effect.update({ size: 512, maxParticles: 1e5 })
      window.effect.emit(400, 300, 1e9)
    })
    expect(await tab.count()).toBe(1e5)
    await tab.run(() => window.effect.pause())
    await tab.expectInkAt(400, 300)
  })

  it.skipIf(tab.name === 'webkit')('freezes in a hidden tab', async () => {
    await tab.open()
    await tab.run(() => window.still({ unfocused: 'run' }).emit(50, 50))
    const other = await tab.page.browser().newPage()
    await other.bringToFront()
    await expect.poll(() => tab.run(pausedBy)).toEqual(['hidden'])
    expect(await tab.run(hasCanvas)).toBe(false)
    await other.close()
    await tab.page.bringToFront()
    await tab.expectInkAt(50, 50)
  })
})

inChromium((tab) => {
  async function usage() {
    const session = await tab.page.createCDPSession()
    await tab.frames()
    for (let round = 0; round < 3; round++) await session.send('HeapProfiler.collectGarbage')
    return {
      ...(await session.send('Memory.getDOMCounters')),
      heap: (await session.send('Runtime.getHeapUsage')).usedSize,
    }
  }

  soak('leaks nothing in 1,000 cycles', async () => {
    await tab.open('<div id="w" style="height:300px"></div>', { script: FULL })
    const cycle = async (count) => {
      while (count--) {
        const effect = new BubbleEffect({
          element: count % 2 ? window.w : undefined,
          autoplay: true,
          preset: ['snow', 'dot', 'bubbles'][count % 3],
        })
        effect.emit(50, 50, 20)
        if (count % 50 < 2) await window.wait(2)
        if (count % 5 === 0) effect.pause()
        effect.destroy()
        effect.start()
      }
    }
    // The compiler's own code fills the heap at first.
    await tab.run(cycle, 1000)
    const before = await usage()
    await tab.run(cycle, 1000)
    const after = await usage()
    expect(after.nodes).toBeLessThanOrEqual(before.nodes)
    expect(after.jsEventListeners).toBeLessThanOrEqual(before.jsEventListeners)
    expect(after.heap - before.heap).toBeLessThan(200_000)
    await tab.expectRest()
  })

  soak('keeps the heap flat over ten minutes of autoplay on a virtual clock', async () => {
    await tab.open('<div id="w" style="width:200px;height:150px"></div>')
    await tab.run(() => {
      let pending
      let now = 0
      window.requestAnimationFrame = (callback) => ((pending = callback), 1)
      window.play = (minutes) => {
        for (let frame = 0; frame < minutes * 3600; frame++) pending((now += 1000 / 60))
      }
      window.effect = new BubbleEffect({ element: window.w, autoplay: true })
      window.play(2)
    })
    const before = await usage()
    await tab.run(() => window.play(10))
    expect(await tab.count()).toBeGreaterThan(5)
    expect((await usage()).heap - before.heap).toBeLessThan(100_000)
  })
})
