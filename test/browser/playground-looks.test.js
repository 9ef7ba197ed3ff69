import { readFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { expect, it } from 'vitest'
import { projectRoot } from '../../scripts/static-server.mjs'
import { inChromium, inTurns, soak } from './harness.js'
import { readPicture } from './picture.js'
import { REDUCED_MOTION, usePlayground } from './playground-page.js'

const axe = readFileSync(`${projectRoot}/node_modules/axe-core/axe.min.js`, 'utf8')

inChromium((tab) => {
  const { open, set, text, shows, press, scrollTo, boxOf, stateIs, inlineSnippet, countIn } =
    usePlayground(tab)
  const card = (preset) =>
    tab.run((preset) => {
      const [effect] =
        [...window.given].find(([, { element }]) => element.parentNode?.id === `card-${preset}`) ?? []
      if (!effect) return { state: 'unmade', spread: 0 }
      const [xs, ys] = ['x', 'y'].map((axis) => [...effect.particles].map((particle) => particle[axis]))
      const span = (values) => (values.length ? Math.max(...values) - Math.min(...values) : 0)
      return { state: effect.state, spread: Math.hypot(span(xs), span(ys)) }
    }, preset)

  it('has a card for every preset', async () => {
    await open()
    const [cards, presets] = await tab.run(() => [
      [...document.querySelectorAll('#gallery li')].map(({ id }) => id.replace('card-', '')).sort(),
      Object.keys(BubbleEffect.presets).sort(),
    ])
    expect(cards).toEqual(presets)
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

  const countOver = async (selector, matches) => countIn(await boxOf(selector), matches)

  it('has a link in the card of the ring, which it grows round', async () => {
    await open()
    await scrollTo('#card-ring')
    await tab.page.hover('#card-ring .screen a')
    const { width } = await boxOf('#card-ring .screen a')
    await expect.poll(async () => (await card('ring')).spread).toBeGreaterThan(width + 16)
  })

  it('keeps the picture of paused weather through a change, and says what state it is in', async () => {
    const words = async () => [await text('#state'), await text('#stage-hint')]
    const flakes = () =>
      countOver('#stage', (red, green, blue) => Math.max(red, green, blue) - Math.min(red, green, blue) > 150)
    await open('?preset=snowfall&colors=%23f0f&density=2000')
    await expect.poll(flakes).toBeGreaterThan(1000)
    await press('#pause')
    await set({ colors: '#0f0' })
    expect([(await flakes()) > 1000, await words()]).toEqual([
      true,
      ['paused', expect.stringContaining('Paused')],
    ])
    await press('#pause')
    await expect.poll(async () => readPicture(await tab.screenshot()).ink().count).toBe(0)
    await press('#pause')
    await press('[data-call=stop]')
    await stateIs('stopped')
    await set({ colors: '#f0f' })
    expect([(await flakes()) > 500, await words()]).toEqual([
      true,
      ['stopped', expect.stringContaining('Stopped')],
    ])
  })

  it('paints the reason for stillness over a card, an example and beside Celebrate', async () => {
    await tab.page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'light' }])
    await open()
    await press('#hero .switch')
    for (const part of ['#card-hearts', '#coins-example', '.snippet:has(#try-burst)']) {
      await scrollTo(part)
      expect(await countOver(`${part} .why`, (red) => red < 150), part).toBeGreaterThan(200)
    }
    await press('#hero .switch')
  })

  it.each(['', '#presets'])('opens a shared link on its look: %j', async (hash) => {
    await tab.goto('about:blank')
    await tab.goto(`${tab.origin}/demo/?colors=%23f0f&size=30${hash}`)
    await expect.poll(() => countOver('#stage', (red, green) => red > 240 && green < 40)).toBeGreaterThan(200)
    const { top, bottom } = await boxOf('#stage')
    expect([top > 0, bottom < 700]).toEqual([true, true])
  })

  it('turns the stage dark on a light page, also in a link, and back', async () => {
    const look = () =>
      tab.run(() => [
        document.querySelector('#backdrop').ariaPressed,
        getComputedStyle(document.querySelector('#stage')).backgroundColor.match(/\d+/)[0] < 128,
      ])
    await tab.page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'light' }])
    await open()
    await press('#backdrop')
    await open(await tab.run(() => location.search))
    expect(await look()).toEqual(['true', true])
    await press('#backdrop')
    expect(await look()).toEqual(['false', false])
  })

  it('says in the gallery why it is still, and offers the way out', async () => {
    await tab.page.emulateMediaFeatures(REDUCED_MOTION)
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

  async function expectFocusInSight(height) {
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
    await tab.page.emulateMediaFeatures(REDUCED_MOTION)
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
    expect(stops.length).toBeGreaterThan(45)
    expect(stops.filter((stop) => stop && !stop.seen)).toEqual([])
  }

  it('keeps the focused control in sight under the stage on a phone, in both directions', () =>
    expectFocusInSight(667))
  soak('keeps the focused control in sight in a low window', () => expectFocusInSight(360))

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
    expect(await inlineSnippet()).toContain('requestAnimationFrame')
    expect(requests.filter((url) => !/^(file|data):/.test(url))).toEqual([])
  })
})

inTurns((tab) => {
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
    const inline = () => tab.run(() => document.querySelector('[data-snippet=inline]').textContent)
    await tab.run(() => document.querySelector('#snippets').scrollIntoView({ behavior: 'instant' }))
    await expect.poll(inline).not.toBe('')
    const script = await inline()
    await tab.open('', { script })
    expect(await tab.run(() => document.querySelector('[data-snippet]').dataset.text)).toBe('</script><!--é█')
    for (const x of [200, 300, 400]) await tab.move(x, 400)
    await expect.poll(async () => (await tab.ink()).count).toBeGreaterThan(100)
    expect(await tab.logs()).toEqual([])
  })
})
