import { expect, it } from 'vitest'
import { serve } from '../../scripts/static-server.mjs'
import { BLOCK_FONT, COMPONENTS, photograph } from './dust-components.js'
import { DUST, difference, openWith, step, stir, unlikeness, untilPainted } from './dust-page.js'
import { inBrowsers, inChromium, inTurns } from './harness.js'

/** What an engine cannot paint or will not tell, so that its dust is only roughly like the element. */
const ROUGH = {
  // The colours of a restyled `<progress>` are in pseudo-elements that no script can read.
  'a Bulma card': /./,
  'native controls': /firefox/,
  // It paints a picture with no perspective.
  'a tilted card in a scaled parent': /webkit/,
}

/** Dissolves `#t` at once, and gives how unlike it are its motes as they set out. */
async function dustUnlikeness(tab) {
  const real = await tab.picture()
  await tab.run(() => void window.lib.dissolve(window.t, { duration: 1e-4 }))
  await untilPainted(tab)
  await tab.run(() => window.step(1, 2))
  const dust = await tab.picture()
  await tab.run(() => window.step(20, 100))
  const blank = await tab.picture()
  expect(unlikeness(real, blank, blank)).toBeGreaterThan(0.2)
  return unlikeness(real, dust, blank)
}

inTurns((tab) => {
  it.each(Object.keys(COMPONENTS))('gives %s motes that look like it', async (name) => {
    await openWith(tab, DUST, COMPONENTS[name](tab))
    expect(await dustUnlikeness(tab)).toBeLessThan(ROUGH[name]?.test(tab.name) ? 0.25 : 0.08)
    expect(await tab.logs()).toEqual([])
  })

  it.each(['a Bootstrap card', 'a row of a Bootstrap table', 'a link over two lines', 'SVG sprites'])(
    'stands in for %s that goes in the next line, before any frame',
    async (name) => {
      await openWith(tab, DUST, `<style>td,th{height:44px}</style>${COMPONENTS[name](tab)}`)
      const real = await tab.picture()
      await tab.run(() => {
        window.lib.dissolve(window.t)
        // A likeness that takes its room, so that the rest of the page stays as it is.
        const room = window.t.cloneNode(true)
        room.style.setProperty('opacity', '0', 'important')
        window.t.replaceWith(room)
      })
      expect(difference(real, await tab.picture())).toBeLessThan(0.08)
    },
  )

  it.each([
    'a text of 400 words',
    'a Bootstrap list',
    'an icon font and a text font',
    'a word of a gradient headline',
  ])('leaves %s looking untouched as sand', async (name) => {
    await openWith(tab, DUST, COMPONENTS[name](tab))
    const real = await tab.picture()
    expect(await stir(tab)).toBe(true)
    // WebKit sets the edges of clipped text a little differently in a copy.
    expect(difference(real, await tab.picture())).toBeLessThan(tab.name === 'webkit' ? 0.12 : 0.08)
  })
})

inBrowsers((tab) => {
  it('uses a font from the sheet of another origin, and asks only for what the page has loaded', async () => {
    const headers = { 'access-control-allow-origin': '*' }
    const sheet = `@font-face{font-family:Far;src:url(block.ttf)}@font-face{font-family:Far;font-weight:700;src:url(bold.ttf)}`
    const routes = new Map([
      ['/fonts/far.css', { body: sheet, headers }],
      ['/fonts/block.ttf', { body: BLOCK_FONT, headers }],
    ])
    const other = await serve({ routes })
    try {
      await openWith(
        tab,
        DUST,
        `<link rel="stylesheet" href="${other.origin}/fonts/far.css">
        <style>#t::before{content:"ii"}</style><p id="t" style="font:40px Far">iii</p>`,
      )
      await tab.run(async () => void (await document.fonts.ready))
      expect(await dustUnlikeness(tab)).toBeLessThan(0.08)
      expect(await tab.run(() => performance.getEntries().some(({ name }) => name.includes('bold')))).toBe(
        false,
      )
    } finally {
      other.close()
    }
  })

  it('washes the dust of a photograph from another origin in its colours, above a modal dialog', async () => {
    const other = await serve({ routes: new Map([['/photo.png', photograph()]]) })
    try {
      await openWith(
        tab,
        DUST,
        `<dialog style="width:500px;height:300px"><img id="t" src="${other.origin}/photo.png"></dialog>`,
      )
      await tab.run(() => (document.querySelector('dialog').showModal(), void window.lib.dissolve(window.t)))
      await untilPainted(tab)
      await step(tab, 22)
      expect((await tab.picture()).find((red, _, blue) => blue - red > 60).count).toBeGreaterThan(1000)
    } finally {
      other.close()
    }
  })

  it('copies with no side effect', async () => {
    tab.routes.set('/frame', { body: '<script>parent.loads = (parent.loads ?? 0) + 1</script>' })
    await openWith(
      tab,
      DUST,
      `${COMPONENTS['a web component'](tab).replace('id="t"', '')}<div id="list"><div id="t"><x-card></x-card>
      <iframe src="/frame"></iframe><input type="radio" name="a" checked></div></div><input id="other" type="radio" name="b" checked>
      <div id="rows"><p><x-card></x-card><iframe src="/frame"></iframe><input type="radio" name="b"></p></div>`,
    )
    const state = () =>
      tab.run(() => [window.made, window.loads, document.querySelectorAll(':checked').length])
    const before = await state()
    await tab.run(() => {
      window.lib.morph(window.t, () => {})
      window.lib.autoDust(window.rows)
      const radio = window.rows.querySelector('input')
      window.rows.firstChild.remove()
      radio.checked = true
    })
    await untilPainted(tab)
    expect([await state(), await tab.logs()]).toEqual([before, []])
  })

  it('has dust in its colours, and sand in its font, where a policy forbids data and fetches', async () => {
    tab.routes.set('/block.ttf', { body: BLOCK_FONT })
    tab.routes.set('/page.css', {
      body: '@font-face{font-family:Block;src:url(/block.ttf)}h1{font:60px Block;color:red}',
    })
    const policy = "default-src 'self'; connect-src 'none'; require-trusted-types-for 'script'"
    await openWith(tab, DUST, '<link rel="stylesheet" href="/page.css"><h1 id="t">iii ii</h1>', {
      headers: { 'content-security-policy': policy },
    })
    await tab.run(async () => void (await document.fonts.ready))
    const real = await tab.picture()
    expect(await stir(tab)).toBe(true)
    expect(difference(real, await tab.picture())).toBeLessThan(0.08)
    await tab.run(() => window.effect.destroy())
    expect(await dustUnlikeness(tab)).toBeLessThan(0.08)
    // One report for the font, and those of finding out that there can be no picture.
    expect((await tab.logs()).filter((line) => !/^(img|connect)-src/.test(line))).toEqual([])
  })
})

inChromium(
  (tab) => {
    it('keeps a label that just fits on one line, on a screen scaled to 125%', async () => {
      const label = (words) =>
        `<span style="border:1px solid;padding:3px 7px;background:gold">${words}</span>`
      const labels = ['Add to basket', 'In stock now', 'Two for one', 'Ask us first'].map(label).join('')
      await openWith(tab, DUST, `<div id="t" style="display:flex;gap:9px;font:15.3px serif">${labels}</div>`)
      expect(await dustUnlikeness(tab)).toBeLessThan(0.08)
    })
  },
  { ratio: 1.25 },
)

inBrowsers(
  (tab) => {
    it('draws no noise where a canvas cannot be read back, and still does its work', async () => {
      await openWith(tab, DUST, '<h1 id="t">Dust</h1>')
      expect(await stir(tab)).toBe(false)
      expect(await tab.run(() => window.lib.dissolve(window.t))).toBe(true)
      expect((await tab.picture()).find((red) => red < 250).count).toBe(0)
    })
  },
  { only: ['firefox'], resistFingerprinting: true },
)
