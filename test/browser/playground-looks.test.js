import { readFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { expect, it } from 'vitest'
import { projectRoot } from '../../scripts/static-server.mjs'
import { inBrowsers, inChromium } from './harness.js'
import { readPicture } from './picture.js'
import { usePlayground } from './playground-page.js'

const axe = readFileSync(`${projectRoot}/node_modules/axe-core/axe.min.js`, 'utf8')

inChromium((tab) => {
  const { open, set, text, shows, press, scrollTo } = usePlayground(tab)
  const card = (preset) =>
    tab.run((preset) => {
      const [effect] =
        [...window.given].find(([, { element }]) => element.parentNode?.id === `card-${preset}`) ?? []
      if (!effect) return { state: 'unmade', spread: 0 }
      const [xs, ys] = ['x', 'y'].map((axis) => [...effect.particles].map((particle) => particle[axis]))
      const span = (values) => (values.length ? Math.max(...values) - Math.min(...values) : 0)
      return { state: effect.state, spread: Math.hypot(span(xs), span(ys)) }
    }, preset)

  it('has stardust in the hero, and a card for every preset', async () => {
    await open()
    const [hero, cards, presets] = await tab.run(() => [
      window.given.get(BubbleEffect.instances[0]),
      [...document.querySelectorAll('#gallery li')].map(({ id }) => id.replace('card-', '')).sort(),
      Object.keys(BubbleEffect.presets).sort(),
    ])
    expect([hero.element, hero.preset, cards]).toEqual(['#hero', 'stardust', presets])
  })

  it('shows the effect of a card that waits for clicks or speed, and only while it is in view', async () => {
    await open()
    expect((await card('confetti')).state).toBe('unmade')
    for (const preset of ['confetti', 'fireworks', 'trail']) {
      await scrollTo(`#card-${preset}`)
      if (preset !== 'trail') await tab.page.hover(`#card-${preset} .screen`)
      await expect.poll(async () => (await card(preset)).spread, { message: preset }).toBeGreaterThan(90)
    }
    await expect.poll(async () => (await card('confetti')).state).toBe('paused')
  })

  it('draws on the stage of a phone where a finger moves, and the page stays put', async () => {
    await tab.page.setViewport({ width: 375, height: 667, hasTouch: true })
    await open('?colors=%23f0f&size=30&lifespan=8')
    await scrollTo('#size')
    const before = await tab.run(
      () => (window.newest().update({ autoplay: false }), window.newest().clear(), scrollY),
    )
    await tab.page.touchscreen.touchStart(300, 190)
    for (const y of [170, 140, 110]) await tab.page.touchscreen.touchMove(300, y)
    await tab.page.touchscreen.touchEnd()
    await expect.poll(async () => readPicture(await tab.screenshot()).ink().count).toBeGreaterThan(200)
    expect(await tab.run(() => scrollY)).toBe(before)
  })

  it('turns the stage dark on a light page, and back', async () => {
    const look = () =>
      tab.run(() => [
        document.querySelector('#backdrop').ariaPressed,
        getComputedStyle(document.querySelector('#stage')).backgroundColor.match(/\d+/)[0] < 128,
      ])
    await tab.page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'light' }])
    await open()
    await press('#backdrop')
    expect(await look()).toEqual(['true', true])
    await press('#backdrop')
    expect(await look()).toEqual(['false', false])
  })

  it('says in the gallery why it is still, and offers the way out', async () => {
    await tab.page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }])
    await open()
    await scrollTo('#card-confetti')
    expect(await text('#card-confetti .why')).toContain('reduced motion')
    await press('#presets [data-show-anyway]')
    await press('#hero .switch')
    expect([await text('#card-confetti .why'), await shows('#presets [data-still=visitor]')]).toEqual([
      expect.stringContaining('switched off'),
      true,
    ])
    await press('#presets .switch')
    await scrollTo('#card-confetti')
    expect(await text('#card-confetti .why')).toBe('')
    await expect.poll(async () => (await card('confetti')).spread).toBeGreaterThan(20)
  })

  it.each([667, 360])(
    'keeps the focused control in sight at 375 by %i px, in both directions',
    async (height) => {
      const focus = () =>
        tab.run(() => {
          const control = document.activeElement
          const { left, top, bottom } = control.getBoundingClientRect()
          const seen = [top + 2, bottom - 2].every((y) =>
            control.contains(document.elementFromPoint(left + 12, y)),
          )
          return control.closest('.bench') && { seen, name: control.outerHTML.slice(0, 60) }
        })
      await tab.page.setViewport({ width: 375, height })
      await open('?preset=emoji+ring&glow=0.5&maxFps=30')
      const stops = []
      await tab.page.focus('#backdrop')
      for (const shift of ['up', 'down']) {
        await tab.page.keyboard[shift]('Shift')
        do {
          await tab.press('Tab')
          stops.push(await focus())
        } while (stops.at(-1))
      }
      await tab.page.keyboard.up('Shift')
      expect(stops.length).toBeGreaterThan(50)
      expect(stops.filter((stop) => stop && !stop.seen)).toEqual([])
    },
  )

  it.each([
    ['light', 1280, 'no-preference', 'gold'],
    ['dark', 320, 'reduce', 'blurple'],
  ])('is clean under axe, and fits: %s at %i px', async (scheme, width, motion, colors) => {
    await tab.page.setViewport({ width, height: 700 })
    await tab.page.emulateMediaFeatures([
      { name: 'prefers-color-scheme', value: scheme },
      { name: 'prefers-reduced-motion', value: motion },
    ])
    await open('?preset=emoji+ring&glow=0.5&maxFps=30')
    await set({ colors })
    await tab.run(axe)
    const violations = await tab.run(async () =>
      (await window.axe.run()).violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`),
    )
    expect(violations).toEqual([])
    expect(
      await tab.run(() => document.documentElement.scrollWidth - document.documentElement.clientWidth),
    ).toBe(0)
  })

  it('works as static files, with nothing from another host', async () => {
    const requests = []
    tab.page.on('request', (request) => requests.push(request.url()))
    await tab.goto(pathToFileURL(`${projectRoot}/demo/index.html`).href)
    await expect.poll(() => tab.run(() => BubbleEffect.instances[0].count)).toBeGreaterThan(0)
    await set({ preset: 'snow' })
    expect(await tab.run(() => location.search)).toBe('?preset=snow')
    expect(await text('[data-snippet=inline]')).toContain('customElements')
    expect(requests.filter((url) => !/^(file|data):/.test(url))).toEqual([])
  })
})

inBrowsers((tab) => {
  it('paints in a card that shows its page in small', async () => {
    await tab.goto(`${tab.origin}/demo/`)
    await tab.run(() => document.querySelector('#card-confetti').scrollIntoView({ behavior: 'instant' }))
    const colorful = (...channels) => Math.max(...channels) - Math.min(...channels) > 100
    // The card is at the top, and the arrow in its caption lies lower than this.
    await expect.poll(async () => readPicture(await tab.screenshot()).find(colorful).top).toBeLessThan(150)
  })

  it('turns a share link into an inline snippet that draws', async () => {
    const text = encodeURIComponent('</script><!--é█')
    await tab.goto(
      `${tab.origin}/demo/?preset=hearts&colors=%23f0f&lifespan=8&size=40&shape=text&text=${text}`,
    )
    const script = await tab.run(() => document.querySelector('[data-snippet=inline]').textContent)
    await tab.open('', { script })
    expect(await tab.run(() => document.querySelector('[data-snippet]').dataset.text)).toBe('</script><!--é█')
    for (const x of [200, 300, 400]) await tab.move(x, 400)
    await expect.poll(async () => (await tab.ink()).count).toBeGreaterThan(100)
    expect(await tab.logs()).toEqual([])
  })
})
