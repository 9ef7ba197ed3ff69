import { readFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { expect, it } from 'vitest'
import { projectRoot } from '../../scripts/static-server.mjs'
import { inChromium } from './harness.js'

const axe = readFileSync(`${projectRoot}/node_modules/axe-core/axe.min.js`, 'utf8')
const snippet = (kind) => document.querySelector(`[data-snippet="${kind}"]`).textContent
const DEFAULT_TAG = '<script src="bubble-effect.min.js" data-auto></script>'

function setControls(values) {
  for (const [name, value] of Object.entries(values)) {
    Object.assign(document.forms[0][name], { value }).dispatchEvent(new Event('input', { bubbles: true }))
  }
}

/** What the newest effect emits from a given seed. */
function sample() {
  const effect = BubbleEffect.instances.at(-1)
  effect.update({ seed: 7, autoplay: false })
  effect.clear()
  effect.emit(100, 100, 9)
  return [...effect.particles].map(({ size, lifespan, shape, vx, vy, color, style }) => [
    size,
    lifespan,
    shape,
    vx,
    vy,
    style.inks[color].fillCss,
  ])
}

inChromium((tab) => {
  const stateIs = (text) =>
    expect.poll(() => tab.run(() => document.querySelector('#state').value)).toBe(text)
  const problems = []
  async function open(query = '') {
    problems.length = 0
    tab.page.removeAllListeners('pageerror').on('pageerror', (error) => problems.push(error))
    await tab.goto(`${tab.origin}/demo/${query}`)
    await tab.run(() => document.querySelector('#stage').scrollIntoView({ behavior: 'instant' }))
  }

  it.each([
    {
      colors: 'hotpink, rgb(0, 128, 0)',
      lifespan: 3,
      size: 20,
      spacing: 30,
      burst: 0,
      timeScale: 0.5,
      shape: 'star',
    },
    { preset: 'hearts', size: 40 },
    { shape: 'text', text: `["</script><img src=x onerror=alert(1)>'&amp;` },
  ])('writes a tag, and an address, that give the same effect: %j', async (values) => {
    await open()
    await stateIs('running')
    await tab.run(setControls, values)
    const [shown, tag] = [await tab.run(sample), await tab.run(snippet, 'script')]
    expect(shown).toHaveLength(9)
    await expect.poll(() => tab.page.url()).toContain('=')
    await open(new URL(tab.page.url()).search)
    expect([await tab.run(snippet, 'script'), await tab.run(() => document.images.length)]).toEqual([tag, 1])

    // The npm snippet is valid code that gives these options too.
    const code = (await tab.run(snippet, 'npm')).replace(/^import.*/gm, '')
    await stateIs('running')
    await tab.run(`{ const { hearts } = BubbleEffect.presets; void ${code.trim()} }`)
    expect(await tab.run(sample)).toEqual(shown)

    await tab.open('', { script: tag.replace('src="', 'src="/dist/') })
    expect([await tab.run(sample), await tab.logs()]).toEqual([shown, []])
    await tab.move(300, 300)
    await expect
      .poll(async () => (await tab.picture()).find((red, green, blue) => red + green + blue < 750).count)
      .toBeGreaterThan(20)
  })

  it.each([
    '?preset=constructor&size=9999&burst=1.5&colors=blurple&lifespan=x&shape=%3Cb%3E',
    '?%E0%A4%A&=&length=3&__proto__=1',
  ])('falls back to the defaults for %s', async (query) => {
    await open(query)
    expect([await tab.run(snippet, 'script'), problems]).toEqual([DEFAULT_TAG, []])
  })

  it('explains a wrong colour, and keeps the last good snippet', async () => {
    await open()
    await tab.run(setControls, { colors: 'blurple' })
    expect(await tab.run(() => document.querySelector('#problem').textContent)).toContain('blurple')
    expect(await tab.run(snippet, 'script')).toBe(DEFAULT_TAG)
  })

  it('works its buttons by keyboard, and shows the state', async () => {
    await open()
    for (const [selector, state] of [
      ['#pause', 'paused (user)'],
      ['#pause', 'running'],
      ['[data-call=stop]', 'stopped'],
      ['[data-call=destroy]', 'destroyed'],
      ['[data-call=start]', 'running'],
    ]) {
      await tab.run((selector) => document.querySelector(selector).focus({ preventScroll: true }), selector)
      await tab.press('Enter')
      await stateIs(state)
    }
  })

  it('runs only the cards in view', async () => {
    await open()
    await tab.run(() => scrollTo({ top: 1e5, behavior: 'instant' }))
    const mismatches = () =>
      [...document.querySelectorAll('#gallery div')].filter(
        (card, index) =>
          card.getBoundingClientRect().bottom >= 0 !== (BubbleEffect.instances[index].state === 'running'),
      ).length
    await expect.poll(() => tab.run(mismatches)).toBe(0)
    expect(await tab.run(() => BubbleEffect.instances[0].state)).toBe('paused')
  })

  it.each([
    ['light', 1280, 'no-preference'],
    ['dark', 375, 'reduce'],
  ])('is clean under axe, and fits: %s at %i px', async (scheme, width, motion) => {
    await tab.page.setViewport({ width, height: 700 })
    await tab.page.emulateMediaFeatures([
      { name: 'prefers-color-scheme', value: scheme },
      { name: 'prefers-reduced-motion', value: motion },
    ])
    await open('?shape=text')
    await tab.run(axe)
    const violations = await tab.run(async () =>
      (await window.axe.run()).violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`),
    )
    expect(violations).toEqual([])
    expect(
      await tab.run(() => document.documentElement.scrollWidth <= document.documentElement.clientWidth),
    ).toBe(true)
    expect(await tab.run(() => document.querySelector('#reduced-motion').hidden)).toBe(motion !== 'reduce')
    await tab.page.emulateMediaFeatures([])
  })

  it('works as static files, with nothing from another host', async () => {
    const requests = []
    tab.page.on('request', (request) => requests.push(request.url()))
    await tab.goto(pathToFileURL(`${projectRoot}/demo/index.html`).href)
    await expect.poll(() => tab.run(() => BubbleEffect.instances[17].count)).toBeGreaterThan(0)
    expect(requests.filter((url) => !/^(file|data):/.test(url))).toEqual([])
  })
})
