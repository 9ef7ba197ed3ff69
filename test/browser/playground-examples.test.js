import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { expect, it } from 'vitest'
import { projectRoot } from '../../scripts/static-server.mjs'
import { inChromium } from './harness.js'
import { usePlayground } from './playground-page.js'

const isWhite = (red, green, blue) => Math.min(red, green, blue) > 200
const isGold = (red, green, blue) => red > 200 && green > 140 && blue < 110
const isDark = (red, green, blue) => Math.max(red, green, blue) < 70

inChromium((tab) => {
  const { open, scrollTo, boxOf, press, snippet, paste, text, countIn } = usePlayground(tab)

  async function openAt(selector) {
    await tab.page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'light' }])
    await open()
    await scrollTo(selector)
  }

  /** Sweeps the mouse through a headline until it has lost much of its ink. */
  async function expectScatter(selector, isInk) {
    const box = await boxOf(selector)
    const middle = { x: box.left + box.width / 2, y: box.top + box.height / 4 }
    const patch = { left: middle.x - 30, right: middle.x + 30, top: middle.y - 20, bottom: middle.y + 20 }
    const whole = await countIn(patch, isInk)
    await expect
      .poll(async () => {
        for (const step of [-40, -20, 20, 0]) await tab.move(middle.x + step, middle.y)
        return countIn(patch, isInk)
      })
      .toBeLessThan(whole * 0.6)
    await tab.move(1, 1)
  }

  it('has a headline of sand in a wake of stardust', async () => {
    await openAt('#hero')
    await expect.poll(() => tab.run(() => BubbleEffect.instances[0].count)).toBeGreaterThan(100)
    await tab.run(
      () => (
        BubbleEffect.instances[0].update({ autoplay: false, trail: false }),
        BubbleEffect.instances[0].clear()
      ),
    )
    await expectScatter('#hero h1', isWhite)
    await paste(`<h1 style="font-size: 90px; text-align: center">MMMMM<br>MMMMM</h1>${await snippet('sand')}`)
    await expectScatter('h1', isDark)
  })

  it('gathers snow on its cards', async () => {
    await openAt('#snowdrift-example')
    const { left, right, top } = await boxOf('#snowdrift-example .card')
    await expect
      .poll(() => countIn({ left, right, top: top - 2, bottom: top }, isWhite), { timeout: 30000 })
      .toBeGreaterThan(120)
  })

  it('flies coins to the cart', async () => {
    await openAt('#coins-example')
    const { left, right, top, bottom } = await boxOf('#cart')
    // Out of the reach of a coin that only leaps.
    await tab.run(() => (document.querySelector('.product').style.translate = '-150px 40px'))
    await expect
      .poll(async () => {
        await press('#coins-example .scene button')
        return countIn({ left, right, top, bottom }, isGold)
      })
      .toBeGreaterThan(50)
    expect(+(await text('#cart output'))).toBeGreaterThan(0)
  })

  it('shows the ring on the dark bar, and its label on the link', async () => {
    await openAt('#ring-example')
    const [bar, poster] = [await boxOf('.dark-bar'), await boxOf('.poster')]
    const [x, y] = [bar.left + 36, bar.top + bar.height / 2]
    for (const step of [4, 0]) await tab.move(x + step, y)
    await expect
      .poll(() => countIn({ left: x - 24, right: x + 24, top: y - 24, bottom: y + 24 }, (red) => red > 110))
      .toBeGreaterThan(60)
    await tab.move(poster.right - 60, poster.top + 50)
    await expect.poll(() => countIn({ ...poster, left: poster.right - 100 }, isDark)).toBeGreaterThan(1500)
  })

  it('has tags that run as they are pasted', async () => {
    await open()
    const snippets = await Promise.all(['snowdrift', 'ring', 'coins', 'places'].map((name) => snippet(name)))
    for (const markup of snippets) {
      await paste(`<p class="card" style="margin-top: 200px">Card</p>${markup}`)
      for (const x of [200, 220]) await tab.move(x, 100)
      await tab.run(() => document.querySelector('button')?.click())
      await expect.poll(() => tab.run(() => !!window.overlayCanvas()), { message: markup }).toBe(true)
      expect(await tab.logs()).toEqual([])
    }
  })

  it('links to a manual whose pages, headings and pictures are there', async () => {
    await open()
    const folder = `${projectRoot}/demo/dist/manual`
    const own = await tab.run(() =>
      [...document.querySelectorAll('a[href*=manual], a[download]')].map((link) => link.getAttribute('href')),
    )
    const links = own.map((link) => new URL(link, pathToFileURL(`${projectRoot}/demo/`)))
    for (const page of readdirSync(folder)) {
      for (const [, link] of readFileSync(`${folder}/${page}`, 'utf8').matchAll(
        /<(?:a|img|link)\b[^>]* (?:href|src)="([^"]*)"/g,
      ))
        links.push(new URL(link, pathToFileURL(`${folder}/${page}`)))
    }
    const isThere = (url) =>
      existsSync(fileURLToPath(url)) &&
      (!url.hash || readFileSync(fileURLToPath(url), 'utf8').includes(`id="${url.hash.slice(1)}"`))
    expect([
      own.length > 8,
      links.filter((url) => url.protocol === 'file:' && !isThere(url)).map(String),
    ]).toEqual([true, []])
    await tab.goto(`${tab.origin}/demo/dist/manual/install.html`)
    expect(await text('h1')).toBe('Install')
  })
})
