// Runs each recipe of the manual as it is written. test/package/types.test.js checks their types.
import { readFileSync } from 'node:fs'
import { transformSync } from 'esbuild'
import { PNG } from 'pngjs'
import { afterEach, expect, it } from 'vitest'
import { projectRoot } from '../../scripts/static-server.mjs'
import { bundled } from '../../scripts/weigh.mjs'
import { inBrowsers } from './harness.js'

const sections = readFileSync(`${projectRoot}/docs/recipes.md`, 'utf8').split(/^## /m).slice(1)
const RECIPES = new Map(sections.map((section) => [section.split('\n')[0], section]))
const blockOf = (title, language) => RECIPES.get(title).match(`\`\`\`${language}\n([^]*?)\`\`\``)?.[1] ?? ''

const PHOTOS = { harbour: [255, 0, 0], market: [0, 160, 0], dunes: [0, 0, 255] }
const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 12"><path d="M0 0h32v12H0z" fill="#f0f"/></svg>`
const isColorful = (...channels) => Math.max(...channels.slice(0, 3)) - Math.min(...channels.slice(0, 3)) > 70
const isRed = (red, green, blue) => red > 190 && green < 110 && blue < 150
const isYellow = (red, green, blue) => red > 220 && green > 170 && blue < 110

function photoOf(color) {
  const photo = new PNG({ width: 30, height: 20 })
  for (let at = 0; at < photo.data.length; at += 4) photo.data.set([...color, 255], at)
  return PNG.sync.write(photo)
}

inBrowsers((tab) => {
  afterEach(async () => expect(await tab.logs()).toEqual([]))

  /** Opens a blank page with a recipe, low enough that particles have room to rise. */
  async function follow(title, before = '') {
    const { code } = transformSync(blockOf(title, 'ts'), { loader: 'ts' })
    tab.routes.set('/recipe.js', { body: await bundled(code) })
    for (const file of ['mini/sand.js', 'mini/snowfall.js'])
      tab.routes.set(`/js/${file}`, { body: readFileSync(`${projectRoot}/dist/${file}`) })
    const page = `<body style="margin: 300px 100px 0">${blockOf(title, 'html')}`
    await tab.open(`${page}<script type="module" src="/recipe.js"></script>`, { script: before })
  }
  const click = (selector) => tab.run((selector) => document.querySelector(selector).click(), selector)
  const hasOverlay = () => tab.run(() => !!document.querySelector('bubble-effect-overlay'))
  const pixelsOf = async (matches) => (await tab.picture()).find(matches)
  /** How far above the recipe's markup such pixels reach. */
  const riseOf = async (matches) => 300 - (await pixelsOf(matches)).top

  it('Delete with Undo', async () => {
    await follow('Delete with Undo')
    const rows = () =>
      tab.run(() =>
        [...document.querySelectorAll('li')].map((row) => row.checkVisibility({ visibilityProperty: true })),
      )
    const isTakenBack = await tab.run(async () => {
      document.querySelector('li button').click()
      await window.wait(2)
      const wasInFlight = !document.querySelector('li').hidden
      document.activeElement.click()
      return wasInFlight
    })
    await expect.poll(hasOverlay).toBe(false)
    expect([isTakenBack, await rows()]).toEqual([true, [true, true]])

    await click('li button')
    await expect.poll(() => tab.run(() => document.querySelector('li').hidden)).toBe(true)
    await expect.poll(hasOverlay).toBe(false)
    await tab.press('Enter')
    await expect.poll(rows).toEqual([true, true])
  })

  it('A rotating headline', async () => {
    await follow('A rotating headline')
    const withDust = await tab.run(async () => {
      while (!window.overlayCanvas()?.width) await window.wait(1)
      return document.querySelector('h1').textContent
    })
    expect(withDust).toBe('Make it faster')
    await expect.poll(hasOverlay).toBe(false)
  })

  it('A logo of dots', async () => {
    tab.routes.set('/logo.svg', { body: LOGO, headers: { 'content-type': 'image/svg+xml' } })
    await follow('A logo of dots')
    const share = async () => (await tab.ink()).count / (320 * 120)
    await expect.poll(share).toSatisfy((inked) => inked > 0.3 && inked < 0.7)
    await expect
      .poll(async () => {
        for (const x of [200, 240, 280]) await tab.move(x, 315)
        return (await tab.ink()).top
      })
      .toBeLessThan(295)
  })

  it('A like button', async () => {
    await follow('A like button')
    await click('#like')
    await expect.poll(() => riseOf(isColorful)).toBeGreaterThan(20)
    await expect.poll(hasOverlay).toBe(false)
    await click('#like')
    await tab.frames()
    expect([await hasOverlay(), await tab.run(() => window.like.getAttribute('aria-pressed'))]).toEqual([
      false,
      'false',
    ])
  })

  it('Emoji reactions', async () => {
    await follow('Emoji reactions')
    await click('[aria-label=Love]')
    await expect.poll(() => riseOf(isRed)).toBeGreaterThan(20)
    expect(await riseOf(isYellow)).toBeLessThan(1)
    await click('[aria-label=Applaud]')
    await expect.poll(() => riseOf(isYellow)).toBeGreaterThan(20)
  })

  it('A trail of photos', async () => {
    for (const [name, color] of Object.entries(PHOTOS))
      tab.routes.set(`/photos/${name}.jpg`, {
        body: photoOf(color),
        headers: { 'content-type': 'image/png' },
      })
    await follow('A trail of photos')
    await expect
      .poll(async () => {
        for (const x of [100, 700]) await tab.move(x, 200)
        const picture = await tab.picture()
        return Math.min(...Object.values(PHOTOS).map((color) => picture.ink(color).count))
      })
      .toBeGreaterThan(3000)
  })

  it('Confetti after a checkout', async () => {
    await follow('Confetti after a checkout')
    const message = () => tab.run(() => document.querySelector('[role=status]').textContent)
    await tab.run(() => (document.querySelector('input').value = 'a@example.com'))
    await click('button')
    await expect.poll(message).toMatch('could not')
    expect(await hasOverlay()).toBe(false)
    tab.routes.set('/orders', { body: 'Accepted' })
    await click('button')
    await expect.poll(async () => (await pixelsOf(isColorful)).count).toBeGreaterThan(500)
    expect(await message()).toMatch('Thank you')
  })

  it('Snow in December', async () => {
    const inMonth = (month) => `<script>{
      const ahead = new Date(2031, ${month - 1}, 15) - Date.now(), { now } = Date
      Date = class extends Date {
        static now = () => now() + ahead
        constructor(...given) { super(...(given.length ? given : [now() + ahead])) }
      }
    }</script>`
    const flakes = async () => (await pixelsOf((red) => red < 230)).count
    await follow('Snow in December', inMonth(12))
    await expect.poll(flakes).toBeGreaterThan(100)
    await follow('Snow in December', inMonth(1))
    await tab.expectRest()
    expect(await flakes()).toBe(0)
  })

  it('has a test for each recipe', ({ task }) => {
    expect(task.suite.tasks.map(({ name }) => name)).toEqual([...RECIPES.keys(), task.name])
  })
})
