/* global burst, DISC, inkIn, mouse, particles, pictures, pools, step */
// The limits of a frame and of the page that docs/limits.md states.
import { expect, it } from 'vitest'
import { openWithEntries } from './both-entries-page.js'
import { inChromium } from './harness.js'

/** `window.callsIn(method)` steps a frame, and gives the arguments of its calls to that method of a canvas. */
function addSpy() {
  window.callsIn = (method) => {
    const { prototype } = CanvasRenderingContext2D
    const original = prototype[method]
    const calls = []
    // Those of an overlay are not passed on, for the worst allowed frame is slow.
    prototype[method] = function (...args) {
      if (this.canvas.isConnected) calls.push(args)
      else original.apply(this, args)
    }
    step(1)
    prototype[method] = original
    return calls
  }
  window.ambient = (start) => Object.assign(start, { ambient: true })
  /** A layer that starts with so many particles, spread over the window. */
  window.crowd = (count, look) => ({
    ...DISC,
    size: 6,
    maxParticles: count,
    behavior: window.ambient(({ emit }) => {
      for (let index = 0; index < count; index++) emit(50 + ((index * 97) % 701), 50 + ((index * 31) % 499))
      return () => false
    }),
    ...look,
  })
}

const runIn =
  (tab) =>
  async (work, ...args) => {
    await openWithEntries(tab)
    await tab.run(addSpy)
    return tab.run(work, ...args)
  }

inChromium((tab) => {
  const run = runIn(tab)

  it.each([[[4000]], [[2000, 2000, 2000]], [[10, 5000]], [Array(8).fill(700)]])(
    'shares 3,000 among layers of %j',
    async (counts) => {
      const [drawn, count] = await run((counts) => {
        const effect = new BubbleEffect({
          preset: counts.map((count) => window.crowd(count, { shape: { text: '★' } })),
          quality: 'full',
        })
        step(1)
        return [window.callsIn('drawImage').length, effect.count]
      }, counts)
      expect([drawn, count]).toEqual([3000, counts.reduce((sum, each) => sum + each)])
    },
  )

  it('draws every small circle, beside a layer that gets its even share of the 3,000', async () => {
    const [stars, dots] = await run(() => {
      const behavior = window.ambient(({ emit }) => {
        for (let index = 0; index < 9000; index++)
          emit(20 + (index % 150) * 5, 20 + Math.floor(index / 150) * 5)
        return () => false
      })
      const grid = window.crowd(9000, { size: 3, behavior })
      new BubbleEffect({ preset: [grid, window.crowd(4000, { shape: { text: '★' } })], quality: 'full' })
      step(1)
      const stars = window.callsIn('drawImage').length
      const [picture] = pictures()
      const isInked = ({ x, y }) => picture[(Math.floor(y) * 800 + Math.floor(x)) * 4 + 3] > 200
      return [stars, [...[...pools][0]].filter(isInked).length]
    })
    expect([stars, dots]).toEqual([1500, 9000])
  })

  it('leaves out the oldest past 16 million pixels', async () => {
    const [drawn, oldest, newest] = await run(() => {
      const effect = new BubbleEffect({ ...DISC, size: 200, shape: { path: 'M0 0H9V9H0Z' } })
      effect.emit(110, 110)
      effect.emit(400, 300, 1000)
      effect.emit(690, 490)
      step(2)
      const [picture] = pictures()
      return [
        window.callsIn('fill').length,
        ...[
          [110, 110],
          [690, 490],
        ].map(([x, y]) => picture[(y * 800 + x) * 4 + 3]),
      ]
    })
    expect([drawn > 100, drawn * 200 ** 2 <= 16.1e6, oldest, newest]).toEqual([true, true, 0, 255])
  })

  it.each([
    ['draws 5,000 short lines of a layer', 1, 5, 5000, 5000],
    ['counts long lines by their length', 1, 700, 100, 1500],
    ['shares the pixels among eight layers of long lines', 8, 700, 100, 1500],
  ])('%s', async (_, layers, length, least, most) => {
    const drawn = await run(
      (layers, length) => {
        const behavior = window.ambient(({ line }) => () => {
          for (let index = 0; index < 6000; index++)
            line({ x: 9, y: index % 600 }, { x: 9 + length, y: index % 600 }, 1)
          return true
        })
        new BubbleEffect({ preset: Array(layers).fill({ behavior }), quality: 'full' })
        step(1)
        return window.callsIn('stroke').length
      },
      layers,
      length,
    )
    expect(drawn).toBeGreaterThanOrEqual(least)
    expect(drawn).toBeLessThanOrEqual(most)
  })

  it('counts long thin streaks by their length', async () => {
    const drawn = await run(() => {
      new BubbleEffect(window.crowd(3000, { size: 1, speed: 300, stretch: 2, shape: { text: '★' } }))
      step(1)
      return window.callsIn('drawImage').length
    })
    expect([drawn > 100, drawn < 1500]).toEqual([true, true])
  })

  it.each([
    ['at once', [2500, 2500, 2500], {}, [0, 2500, 2500]],
    ['but never the newest', [10, 9000], {}, [0, 9000]],
    ['over a duration', [2500, 2500, 2500], { duration: 0.2 }, [0, 2500, 2500]],
  ])('ends the oldest bursts past 6,000 particles, %s', async (_, counts, options, left) => {
    const found = await run(
      (counts, options) => {
        for (const count of counts) burst({ x: 99, y: 99 }, { ...DISC, size: 0, burst: count, ...options })
        step(10)
        return [...pools].map(({ count }) => count)
      },
      counts,
      options,
    )
    expect(found).toEqual(left)
  })

  it('takes at most 0.1 s a frame', async () => {
    const age = await run(() => {
      const request = requestAnimationFrame
      window.requestAnimationFrame = (callback) => request((now) => callback(now * 30))
      new BubbleEffect(DISC).emit(99, 99)
      step(2)
      const before = particles()[0].age
      step(1)
      return particles()[0].age - before
    })
    expect(age).toBeCloseTo(0.1)
  })

  it('keeps the newest of a flood of pointer events', async () => {
    const [count, newest] = await run(() => {
      new BubbleEffect({ ...DISC, size: 0, spacing: 100, maxParticles: 1e5 })
      for (let index = 0; index < 10000; index++) mouse('pointermove', index % 2 ? 200 : 100, 50)
      mouse('pointermove', 700, 50)
      step(1)
      return [particles().length, particles().at(-1).x]
    })
    expect([count > 2000, count < 4200, newest > 590]).toEqual([true, true, true])
  })
})

inChromium(
  (tab) => {
    it("keeps sprites within 32 MB, and a greedy look from blanking another effect's", async () => {
      const { megabytes, inks } = await runIn(tab)(() => {
        const colors = ['red', 'blue', 'green', 'gold', 'teal', 'plum']
        new BubbleEffect({ ...DISC, colors, size: 200, glow: 1, shape: { text: '★♥' }, seed: 1 }).emit(
          300,
          300,
          24,
        )
        const sprites = new Set()
        for (let frame = 0; frame < 14; frame++)
          for (const [sprite] of window.callsIn('drawImage')) sprites.add(sprite)
        new BubbleEffect({ ...DISC, shape: { text: '█' } }).emit(700, 500)
        step(2)
        return {
          megabytes: [...sprites].reduce((sum, { width, height }) => sum + (width * height * 4) / 2 ** 20, 0),
          inks: pictures().map((picture) => inkIn(picture).count > 50),
        }
      })
      expect(inks).toEqual([true, true])
      expect([megabytes > 1, megabytes <= 32]).toEqual([true, true])
    })

    it('lowers the resolution of a canvas past 2²⁴ pixels', async () => {
      await tab.page.setViewport({ width: 2000, height: 1200, deviceScaleFactor: 3 })
      const pixels = await runIn(tab)(() => {
        const effect = new BubbleEffect(DISC)
        effect.emit(9, 9)
        effect.emit(1990, 1190)
        step(2)
        const { width, height } = window.overlayCanvas()
        effect.destroy()
        return width * height
      })
      expect([pixels > 2 ** 23, pixels <= 2 ** 24]).toEqual([true, true])
    })
  },
  { ratio: 3 },
)
