import { createElement } from 'react'
import { renderToString } from 'react-dom/server'
import { beforeAll, describe, expect, it } from 'vitest'
import { renderToString as renderVue } from 'vue/server-renderer'
import { bundle } from './bundle.js'
import { inChromium } from './harness.js'
import { ReactApp, vueApp } from './hydrating-pages.js'

const RENDER = { React: () => renderToString(createElement(ReactApp)), Vue: () => renderVue(vueApp()) }
const tag = (attributes) =>
  `<script src="/dist/bubble-effect.full.min.js" data-preset="snowfall" data-colors="#f0f" data-stroke-color="none" data-size="14" ${attributes}></script>`
const TAG = tag('data-element="#hero"')
const HERO = '<style>#hero{height:300px}</style>'

inChromium((tab) => {
  const expectSnow = (color) => expect.poll(async () => (await tab.ink(color)).count).toBeGreaterThan(50)
  beforeAll(() => void tab.routes.set('/apps.js', { body: bundle('hydrating-pages.js') }))

  describe.each(['React', 'Vue'])('%s hydrates under snow, and keeps typed text,', (framework) => {
    it.each([
      ['in a plain page', 'root', '', TAG],
      ['with a deferred tag', 'root', '', tag('defer data-element="#hero"')],
      ['with a root of any name', 'shop', '', TAG],
      ['with a filter on the wrapper', 'root', '#hero{filter:saturate(2)}', TAG],
      ['in a rounded card of a root of any name', 'shop', '#hero{overflow:hidden;border-radius:9px}', TAG],
      ['when the root is the wrapper', 'root', '', tag('data-element="#root"')],
      ['over the whole page', 'root', '', tag('')],
    ])('%s', async (_, id, css, script) => {
      await tab.open(
        `${HERO}<style>${css}</style><div id="${id}">${await RENDER[framework]()}</div>${script}`,
        {
          script: '<script src="/apps.js"></script>',
        },
      )
      await expect.poll(() => tab.run(() => !!window.overlayCanvas())).toBe(true)
      await tab.run(() => (window.field = document.querySelector('input')).focus())
      await tab.press('a')
      await tab.run((framework, id) => window.bundled.hydrate[framework](window[id]), framework, id)
      const field = await tab.run(() => [window.field.isConnected, document.querySelector('input').value])
      expect([field, await tab.logs()]).toEqual([[true, 'a'], []])
      await expectSnow()
    })
  })

  describe('a page with no app keeps its look:', () => {
    it.each([
      ['the whole page', tag('')],
      ['a wrapper', TAG],
    ])('its last child, with a tag for %s', async (_, script) => {
      await tab.open(
        `${HERO}<style>body>:last-child{color:red}</style><div id="hero"></div><footer>End</footer>`,
        { script },
      )
      await expectSnow()
      expect(await tab.run(() => getComputedStyle(document.querySelector('footer')).color)).toBe(
        'rgb(255, 0, 0)',
      )
    })

    it.each(['page', 'app'])("a wrapper's filter, under #%s", async (id) => {
      await tab.open(`${HERO}<div id="${id}"><div id="hero" style="filter:invert(1)"></div></div>${TAG}`, {
        script: '',
      })
      await expect.poll(() => tab.run(() => !!window.overlayCanvas())).toBe(true)
      expect((await tab.ink([0, 255, 0])).count).toBeGreaterThan(50)
    })

    it.each([
      [
        'a fixed header before it',
        '<header style="position:fixed;inset:0 0 auto;height:200px;background:#fff;z-index:1"></header>',
        '',
      ],
      [
        'a fixed bar after it',
        '',
        '<p>Text</p><aside style="position:fixed;inset:0 0 auto;height:200px;background:#fff"></aside>',
      ],
    ])('%s covers the snow', async (_, before, after) => {
      await tab.open(`${before}<div id="hero" style="height:500px"></div>${after}${TAG}`, { script: '' })
      await expectSnow()
      expect((await tab.ink()).top).toBeGreaterThan(200)
    })
  })
})
