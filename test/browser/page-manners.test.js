// As a guest on a whole page, where the light entry must behave as well as the main one.
import { expect, it } from 'vitest'
import { withEachEntry } from './entries.js'
import { flood } from './flood.js'
import { inBrowsers, inChromium, inTurns } from './harness.js'

inTurns((tab) =>
  withEachEntry(tab, ({ open, hasController }) => {
    it('shows hotpink bubbles under a real mouse, from plain HTML', async () => {
      await open('<script>startEffect({ colors: "hotpink", lifespan: 3 })</script>')
      for (let x = 200; x <= 400; x += 50) await tab.move(x, 400)
      await expect.poll(async () => (await tab.ink([255, 105, 180])).count).toBeGreaterThan(50)
    })

    it('lets clicks, focus and selection through', async () => {
      await open(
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

    it('bursts once for a click on a label, and not for a key', async () => {
      await open('<label style="display:block;height:200px"><button>Go</button></label>')
      await tab.run(() => void window.still({ burst: 6, trail: false }))
      await tab.click(300, 100)
      await tab.run(() => document.querySelector('button').focus())
      await tab.press('Enter')
      await tab.frames()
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
      await open(`<style>::backdrop{background:#000}</style>${html}`)
      await tab.run(() => window.still().emit(300, 220))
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
      await open('<div style="position:fixed;z-index:2;inset:0 auto 0 0;width:300px;background:#fff"></div>')
      await tab.run(() => window.still({ zIndex: 1 }).emit(300, 220))
      expect((await tab.ink()).left).toBe(300.5)
    })

    it('follows a theme switch, live, and reads any colour space', async () => {
      await open(
        '<style>body{--brand:oklch(70.17% .3225 328.36);color:#00f}body.dark{--brand:#0f0;color:#f00}</style><body>',
      )
      await tab.run(() => {
        window.still({ colors: ['var(--brand)', 'currentColor'], colorMode: 'cycle' })
        for (const x of [100, 200]) window.effect.emit(x, 100)
      })
      if (hasController) await tab.run(() => window.effect.pause())
      await tab.expectInkAt(100, 100)
      await tab.expectInkAt(200, 100, [0, 0, 255])
      if (hasController) await tab.expectRest()
      await tab.run(() => document.body.classList.add('dark'))
      await tab.expectInkAt(100, 100, [0, 255, 0])
      await tab.expectInkAt(200, 100, [255, 0, 0])
    })

    it.runIf(tab.hasTouch)('trails two fingers, and bursts once for a tap', async () => {
      await open()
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
      await tab.run(() => void (window.effect.destroy(), window.still({ trail: false, burst: 6 })))
      await tab.page.touchscreen.tap(400, 300)
      await tab.frames(30)
      expect(await tab.count()).toBe(6)
    })

    it('leaves out the quiet zone under the pointer', async () => {
      await open('<pre style="position:fixed;margin:0;inset:0 auto 0 0;width:400px"></pre>')
      await tab.run(() => void window.still({ spacing: 12, burst: 6 }))
      await tab.move(100, 200)
      await tab.click(300, 200)
      await tab.move(500, 200)
      await tab.expectInkAt(500, 200)
      expect(await tab.count()).toBe(1)
    })

    it('adds nothing and sleeps until the pointer moves, and after the last particle or its end', async () => {
      await open('Hi')
      const markup = () => tab.run(() => document.documentElement.outerHTML)
      const before = await markup()
      await tab.run(() => void window.still({ lifespan: 0.2 }))
      await tab.expectRest()
      expect(await markup()).toBe(before)
      const showOne = async () => {
        window.effect.emit(300, 220)
        await window.wait(1)
        return !!window.overlayCanvas()
      }
      expect(await tab.run(showOne)).toBe(true)
      await tab.expectRest()
      expect(await markup()).toBe(before)
      expect(await tab.run(showOne)).toBe(true)
      await tab.run(() => window.effect.destroy())
      expect([await markup(), await tab.run(showOne), await tab.logs()]).toEqual([before, false, []])
    })

    it("obeys the visitor's stored switch", async () => {
      await open(`Hi<script>localStorage.setItem('bubble-effect:enabled', 'false')</script>`)
      await tab.run(() => window.still().emit(300, 220))
      const { count } = await tab.ink()
      // A frame of the same origin stands in for another tab.
      await tab.run(() =>
        document.body.appendChild(document.createElement('iframe')).contentWindow.localStorage.clear(),
      )
      expect(count).toBe(0)
      await expect
        .poll(() => tab.run(() => (window.effect.emit(500, 400), window.effect.count)))
        .toBeGreaterThan(0)
    })
  }),
)

inBrowsers(
  (tab) =>
    withEachEntry(tab, ({ open, hasController }) =>
      it('shows nothing, rests, and says why once', async () => {
        await open()
        const options = hasController ? { autoplay: true, intro: true } : {}
        await tab.run((options) => [1, 2].forEach(() => window.still(options)), options)
        await tab.point(300, 220)
        await tab.expectRest()
        expect([await tab.count(), await tab.logs()]).toEqual([
          0,
          [expect.stringContaining('reduced motion')],
        ])
        if (hasController) {
          expect(await tab.run(() => window.effect.pausedBy)).toEqual(['reduced-motion'])
          await tab.run(() => window.effect.update({ reducedMotion: 'ignore' }))
        } else await tab.run(() => window.still({ reducedMotion: 'ignore' }).emit(300, 220))
        await expect.poll(tab.count).toBeGreaterThan(0)
      }),
    ),
  { reducedMotion: true },
)

inChromium((tab) =>
  withEachEntry(tab, ({ open, hasController }) => {
    it('honours reduced motion live', async () => {
      await open()
      await tab.run(() => window.still().emit(300, 220))
      await tab.expectInkAt(300, 220)
      await tab.page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }])
      await expect.poll(async () => (await tab.ink()).count).toBe(0)
      await tab.page.emulateMediaFeatures([])
      await expect
        .poll(() => tab.run(() => (window.effect.emit(300, 220), window.effect.count)))
        .toBeGreaterThan(0)
      if (hasController) expect(await tab.run(() => window.effect.state)).toBe('running')
    })

    it('is absent from print and the accessibility tree, and shifts no layout', async () => {
      await open('<div id="w" style="height:2000px"><button>Go</button></div>')
      const session = await tab.page.createCDPSession()
      const tree = async () =>
        (await session.send('Accessibility.getFullAXTree')).nodes
          .filter(({ ignored }) => !ignored)
          .map(({ role }) => role.value)
      const before = await tree()
      await tab.run(async (hasController) => {
        new PerformanceObserver(() => window.logs.push('layout shift')).observe({ type: 'layout-shift' })
        if (hasController) window.still({ element: window.w, autoplay: true, spacing: 12 })
        window.still()
        for (let top = 0; top < 600; top += 20) {
          window.effect.emit(top, top)
          await window.wait(1, scrollTo(0, top))
        }
      }, hasController)
      expect((await tab.ink()).count).toBeGreaterThan(0)
      expect([await tree(), await tab.logs()]).toEqual([before, []])
      await tab.page.emulateMediaType('print')
      expect((await tab.ink()).count).toBe(0)
      await tab.page.emulateMediaType()
    })

    it('shows above a fullscreen element', async () => {
      await open(
        '<div style="height:400px;background:#fff" onclick="this.requestFullscreen()"><pre style="height:99px"></pre></div>',
      )
      await tab.run(() => window.still().emit(300, 220))
      await tab.click(50, 50)
      await expect.poll(() => tab.run(() => !!document.fullscreenElement)).toBe(true)
      await tab.expectInkAt(300, 220)
      await tab.run(() => document.exitFullscreen())
    })

    it('lets a wheel scroll', async () => {
      await open('<div style="height:5000px"></div>')
      await tab.run(flood)
      await tab.move(300, 300)
      expect((await tab.picture()).at(300, 300)).toEqual([255, 0, 255])
      await tab.page.mouse.wheel({ deltaY: 1000 })
      await expect.poll(() => tab.run(() => scrollY)).toBeGreaterThan(500)
    })

    it('lets a finger scroll, and trails it meanwhile', async () => {
      await tab.page.setViewport({ width: 800, height: 600, hasTouch: true })
      await open('<div style="height:5000px"></div>')
      await tab.run(() => void window.still({ spacing: 20, burst: 100 }))
      const finger = await tab.page.touchscreen.touchStart(300, 500)
      for (let y = 480; y >= 100; y -= 20) await finger.move(300, y)
      await expect.poll(tab.count).toBe(21)
      await finger.end()
      const scrolled = await tab.run(() => scrollY)
      expect([scrolled > 300, await tab.count()]).toEqual([true, 21])
      await tab.page.setViewport({ width: 800, height: 600 })
    })

    it('has no canvas in a hidden tab, and shows the same particle afterwards', async () => {
      await open()
      await tab.run(() => window.still().emit(300, 220))
      await tab.expectInkAt(300, 220)
      const other = await tab.page.browser().newPage()
      await other.bringToFront()
      await expect.poll(() => tab.run(() => !!window.overlayCanvas())).toBe(false)
      await other.close()
      await tab.page.bringToFront()
      await tab.expectInkAt(300, 220)
    })
  }),
)
