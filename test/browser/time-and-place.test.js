/* global burst, DISC, inkIn, mouse, particles, pictures, pools, presets, secondsOf, step */
import { describe, expect, it } from 'vitest'
import { openWithEntries } from './both-entries-page.js'
import { inBrowsers, inChromium } from './harness.js'

const box = (id, left, top, width, height, css = '') =>
  `<div id="${id}" style="position:absolute;left:${left}px;top:${top}px;width:${width}px;height:${height}px;${css}"></div>`
const CARD = box('card', 200, 100, 300, 200, 'border-radius:60px')
const CART = box('cart', 700, 20, 40, 40)
const MAGENTA = [255, 0, 255]

inChromium((tab) => {
  const run = async (body, work, ...args) => (await openWithEntries(tab, body), tab.run(work, ...args))

  it('ends one burst by its signal, and leaves the others and the snow', async () => {
    const facts = await run('', async () => {
      const snow = new BubbleEffect({ preset: presets.snowfall })
      const ending = new AbortController()
      const ended = burst({ x: 100, y: 100 }, { ...DISC, burst: 7, duration: 5, signal: ending.signal })
      burst({ x: 500, y: 100 }, { ...DISC, burst: 3 })
      step(3)
      ending.abort()
      const seconds = [
        await secondsOf(ended),
        await secondsOf(burst({ x: 1, y: 1 }, { signal: ending.signal })),
      ]
      step(40)
      const hasSnow = snow.count > 0
      snow.destroy()
      const [picture] = pictures()
      return [seconds, hasSnow, [100, 500].map((x) => picture[(100 * 800 + x) * 4 + 3])]
    })
    expect(facts).toEqual([[0, 0], true, [0, 255]])
  })

  describe('duration', () => {
    it("spreads a burst's count evenly", async () => {
      const counts = await run('', () => {
        burst({ x: 100, y: 100 }, { ...DISC, burst: 100, duration: 2 })
        step(1)
        return [1, 2, 3, 4, 5].map(() => (step(15), Math.round(particles().length / 5) * 5))
      })
      expect(counts).toEqual([25, 50, 75, 100, 100])
    })

    it('stops an effect in its own time, and start() plays it again', async () => {
      const states = await run('', () => {
        const effect = new BubbleEffect({ ...DISC, duration: 1, timeScale: 0.5 })
        const after = (frames) => (step(frames), effect.state)
        effect.emit(99, 99)
        const first = [
          after(50),
          (effect.pause(), after(60)),
          (effect.resume(), after(5)),
          after(10),
          effect.count,
        ]
        effect.start()
        return [...first, after(50), after(15)]
      })
      expect(states).toEqual(['running', 'paused', 'running', 'stopped', 1, 'running', 'stopped'])
    })

    it("ends only a preset's own layer, unless it is given beside the list", async () => {
      const facts = await run('', () => {
        const preset = [presets.snowfall, presets.cannons]
        const effects = [{}, { duration: 1 }].map(
          (own) => new BubbleEffect({ preset, timeScale: 10, ...own }),
        )
        step(2)
        const [snow, paper] = pools
        step(45)
        return [effects.map(({ state }) => state), snow.count > 0, paper.count]
      })
      expect(facts).toEqual([['running', 'stopped'], true, 0])
    })

    it('lets a behaviour emit in a burst until it is over, and not without', async () => {
      const counts = await run('', () =>
        [{}, { duration: 1 }].map((own) => {
          let count = 0
          const behavior =
            ({ emit }) =>
            () => ((count += !!emit(9, 9)), true)
          burst({ x: 99, y: 99 }, { ...DISC, behavior, ...own })
          step(60)
          return Math.round(count / 5) * 5
        }),
      )
      expect(counts).toEqual([0, 30])
    })

    it.each([
      ['cannons', {}, 3],
      ['cannons', { duration: 1 }, 1],
      ['confettiRain', {}, 4],
      ['snowfall', { duration: 2 }, 2],
    ])('%s with %j makes its own for %d s, and ends', async (name, options, seconds) => {
      const facts = await run(
        '',
        async (name, options, seconds) => {
          const ended = burst(
            { x: 400, y: 300 },
            { preset: presets[name], timeScale: 4, seed: 1, ...options },
          )
          const fromTarget = particles().length
          step(Math.floor(seconds * 7.5) - 1)
          const isYoung = particles().some(({ age }) => age < 0.6)
          step(4)
          const known = new Set(particles().map(({ seed }) => seed))
          step(4)
          const later = particles().filter(({ seed }) => !known.has(seed)).length
          return [fromTarget, isYoung, later, (await secondsOf(ended, 10)) < 10, pictures().length]
        },
        name,
        options,
        seconds,
      )
      expect(facts).toEqual([0, true, 0, true, 0])
    })
  })

  describe('origin', () => {
    const launch = (origin) => {
      burst('#card', { ...DISC, origin, burst: 200, speed: 100 })
      return particles().map(({ x, y, vx, vy }) => ({ x: x - 350, y: y - 200, vx, vy }))
    }
    /** Pixels outside the card's outline. */
    const beyond = ({ x, y }) => Math.hypot(Math.max(Math.abs(x) - 90, 0), Math.max(Math.abs(y) - 40, 0)) - 60
    const quarters = (all) =>
      [0, 1, 2, 3].map((quarter) =>
        Math.round(all.filter(({ x, y }) => (x > 0) + 2 * (y > 0) === quarter).length / 25),
      )

    it("'edge' throws outwards from all round the outline", async () => {
      const all = await run(CARD, launch, 'edge')
      expect(all.filter((one) => Math.abs(beyond(one)) > 1)).toEqual([])
      expect(all.filter(({ x, y, vx, vy }) => beyond({ x: x + vx / 10, y: y + vy / 10 }) < 3)).toEqual([])
      expect(quarters(all)).toEqual([2, 2, 2, 2])
    })

    it("'area' throws from all over it", async () => {
      const all = await run(CARD, launch, 'area')
      expect(all.filter(({ x, y }) => Math.abs(x) > 150 || Math.abs(y) > 100)).toEqual([])
      expect(quarters(all)).toEqual([2, 2, 2, 2])
    })
  })

  describe('to', () => {
    it.each([
      ['that stays', '', [720, 40], {}],
      ['that moves', 'left:60px;top:500px', [80, 520], {}],
      ['that is hidden on the way', 'display:none', [720, 40], {}],
      ['over a duration', '', [720, 40], { duration: 1 }],
    ])('brings each coin, one after another, to a cart %s', async (_, css, [x, y], options) => {
      const ends = await run(
        CARD + CART,
        (css, options) => {
          burst('#card', { preset: presets.coins, to: '#cart', seed: 1, ...options })
          const last = new Map()
          for (let frame = 0; frame < 120; frame++) {
            if (frame === 12) window.cart.style.cssText += css
            step(1)
            for (const { seed, x, y, opacity } of particles()) last.set(seed, { x, y, opacity, frame })
          }
          return [...last.values()]
        },
        css,
        options,
      )
      expect(ends).toHaveLength(14)
      expect(ends.filter((end) => !(Math.hypot(end.x - x, end.y - y) < 2 && end.opacity > 0.5))).toEqual([])
      expect(new Set(ends.map(({ frame }) => frame)).size).toBeGreaterThan(10)
      expect(await tab.run(() => pictures().length)).toBe(0)
    })

    it.each(['confetti', 'hearts', 'sparks', 'stardust', 'fireworks'])(
      'brings %s there too',
      async (name) => {
        const misses = await run(
          CARD + CART,
          (name) => {
            burst('#card', { preset: presets[name], to: '#cart', seed: 1, burst: 20 })
            const last = new Map()
            for (let frame = 0; frame < 70; frame++, step(1))
              for (const { seed, x, y } of particles()) last.set(seed, Math.hypot(x - 720, y - 40))
            return [...last.values()].filter((miss) => !(miss < 20))
          },
          name,
        )
        expect(misses).toEqual([])
      },
    )
  })

  it('warns of an option in the wrong place', async () => {
    await run(CARD, () => {
      new BubbleEffect({ signal: new AbortController().signal, within: '#card', origin: 'edge', to: '#card' })
      burst('#card', { element: '#card' })
    })
    expect(await tab.logs()).toEqual(
      ['signal is', 'within is', 'origin is', 'to is', 'use within'].map((words) =>
        expect.stringContaining(words),
      ),
    )
  })

  it('ends a burst whose within leaves the page', async () => {
    const seconds = await run(CARD, () => {
      const ended = burst('#card', {
        preset: presets.confettiRain,
        within: '#card',
        duration: 1,
        timeScale: 4,
      })
      step(3)
      window.card.remove()
      return secondsOf(ended, 10)
    })
    expect([seconds < 0.1, await tab.logs()]).toEqual([true, []])
  })

  it('gives every way of painting its opacity', async () => {
    const densest = await run('', async () => {
      const image = Object.assign(document.createElement('canvas'), { width: 9, height: 9 })
      image.getContext('2d').fillRect(0, 0, 9, 9)
      const looks = {
        circle: {},
        outlined: { strokeColor: 'blue' },
        path: { shape: { path: 'M0 0H9V9H0Z' } },
        tumbling: { shape: { path: 'M0 0H9V9H0Z' }, flip: 0.1 },
        text: { shape: { text: '█' } },
        image: { shape: { image } },
        drawn: { shape: { draw: (context, size) => context.fillRect(0, 0, size / 2, size / 2) } },
        glow: { glow: 1 },
        streak: { stretch: 0.5, speed: 60 },
        line: {
          size: 0,
          behavior: Object.assign(
            ({ line }) =>
              () =>
                line({ x: 0, y: 9.5 }, { x: 99, y: 9.5 }, 1),
            { ambient: true },
          ),
        },
        pixels: { size: 4, maxParticles: 5000 },
      }
      const found = {}
      for (const [name, look] of Object.entries(looks)) {
        const effect = new BubbleEffect({ ...DISC, ...look })
        for (let index = 0; index < (name === 'pixels' ? 4000 : 1); index++)
          effect.emit(100 + (index % 80) * 7, 100 + Math.floor(index / 80) * 7)
        // A tumbling piece starts at a turn of its own, and is faint when edge on.
        for (const particle of effect.particles) particle.seed = 0
        step(2)
        await window.wait(1)
        effect.update({ opacity: '40%' })
        step(2)
        found[name] = inkIn(pictures()[0]).densest
        effect.destroy()
      }
      return found
    })
    expect(Object.entries(densest).filter(([, opacity]) => Math.abs(opacity - 0.4) > 0.05)).toEqual([])
  })

  it("gives boxes() the matches in view, in the wrapper's pixels, as the page changes", async () => {
    await openWithEntries(
      tab,
      `${box('outside', 0, 0, 9, 9)}<main id="w" style="position:relative;margin:50px;height:3000px">
      ${box('a', 10, 20, 100, 40, 'border-radius:8px')}${box('b', 10, 2000, 100, 40, 'border-radius:99px')}${box('c', 0, 0, 9, 9, 'visibility:hidden')}</main>`,
    )
    await tab.run(() => {
      const behavior =
        ({ boxes }) =>
        () =>
          void (window.found = boxes('div').map(({ id, left, top, right, bottom, radius }) => [
            id,
            left,
            top,
            right,
            bottom,
            radius,
          ]))
      new BubbleEffect({ element: '#w', trail: false, behavior: Object.assign(behavior, { ambient: true }) })
      mouse('pointerout')
    })
    const expectBoxes = (boxes) => expect.poll(() => tab.run(() => (step(20), window.found))).toEqual(boxes)
    await expectBoxes([[1, 10, 20, 110, 60, 8]])
    await tab.run(() => scrollTo(0, 1800))
    await expectBoxes([[2, 10, 2000, 110, 2040, 20]])
    await tab.run(() => void ((window.a.style.top = '1900px'), window.b.remove()))
    await expectBoxes([[1, 10, 1900, 110, 1940, 8]])
    await tab.run(() => window.w.append(window.outside.cloneNode()) ?? scrollTo(0, 0))
    await expectBoxes([[3, 0, 0, 9, 9, 0]])
    expect(await tab.run(() => step(40))).toBe(0)
  })
})

inBrowsers((tab) => {
  it('clips a burst within an element, corners too, and leaves another free', async () => {
    await openWithEntries(tab, CARD)
    await tab.run(() => {
      burst('#card', { ...DISC, size: 500, burst: 1, within: '#card' })
      burst({ x: 700, y: 500 }, { ...DISC, colors: '#0f0', burst: 1 })
      step(3)
    })
    const picture = await tab.picture()
    expect(picture.ink()).toMatchObject({ left: 200.5, top: 100.5, right: 499.5, bottom: 299.5 })
    expect([picture.at(205, 105), picture.at(700, 500)]).toEqual([
      [255, 255, 255],
      [0, 255, 0],
    ])
  })

  describe('behind', () => {
    const CONTENT = '<p style="margin:0;width:200px;height:300px;background:#00f"></p>'
    const describePage = () => {
      const elements = [...document.querySelectorAll('*:not(bubble-effect-overlay)')]
      return elements.map((element) => [
        element.cloneNode().outerHTML,
        JSON.stringify(element.getBoundingClientRect()),
      ])
    }

    it.each([
      ['a wrapper', '#w{background:#ff0}', { element: '#w' }],
      [
        'a flex wrapper with a gap',
        '#w{background:#ff0;display:flex;gap:9px;justify-content:space-between}',
        { element: '#w' },
      ],
      [
        'a wrapper that styles its last child',
        '#w{background:#ff0}#w>:last-child{padding-bottom:9px}',
        { element: '#w' },
      ],
      ['a page with a background on its body', 'body{background:#ff0}', {}],
      ['a page with backgrounds on both', 'html{background:#0ff}body{background:#ff0}', {}],
      ['a page that styles its last child', 'body{background:#ff0}body>:last-child{padding-bottom:9px}', {}],
    ])('lies between the background and the content of %s, and changes nothing', async (_, css, options) => {
      await openWithEntries(tab, `<style>${css}</style><div id="w">${CONTENT}</div>`)
      const before = await tab.run(describePage)
      await tab.run((options) => {
        window.effect = new BubbleEffect({ ...DISC, size: 100, behind: true, ...options })
        window.effect.emit(200, 150)
        step(3)
      }, options)
      const picture = await tab.picture()
      expect([180, 220, 300].map((x) => picture.at(x, 150))).toEqual([[0, 0, 255], MAGENTA, [255, 255, 0]])
      expect(await tab.run(describePage)).toEqual(before)
      await tab.run(() => void (window.effect.update({ behind: false }), step(3)))
      expect((await tab.picture()).at(180, 150)).toEqual(MAGENTA)
      expect(await tab.run(() => document.getAnimations().length)).toBe(0)
    })
  })
})
