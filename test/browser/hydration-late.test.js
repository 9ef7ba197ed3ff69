import { renderToString } from 'react-dom/server'
import { beforeAll, describe, expect, it } from 'vitest'
import { renderToString as renderVue } from 'vue/server-renderer'
import { bundle } from './bundle.js'
import { inChromium } from './harness.js'
import { REACT, VUE } from './hydrating-late.js'

const tag = (attributes) =>
  `<script src="/dist/bubble-effect.full.min.js" data-preset="snowfall" data-colors="#f0f" data-stroke-color="none" data-size="14" ${attributes}></script>`

inChromium((tab) => {
  // Only a development build tells of every mismatch.
  beforeAll(() => void tab.routes.set('/apps.js', { body: bundle('hydrating-late.js', 'development') }))

  describe.each([...Object.keys(REACT), ...Object.keys(VUE)])('%s hydrates late under snow,', (name) => {
    it.each([
      ['on a plain hero', '', 'data-element="#hero"'],
      ['on a hero that is cut to a shape', 'clip-path:inset(5px)', 'data-element="#hero"'],
      ['on each match, found late', '', 'data-each=".winter #hero"'],
      ['on a match that is found late', '', 'data-element=".winter #hero"'],
    ])('%s', async (_, css, attributes) => {
      const markup = name in REACT ? renderToString(REACT[name]) : await renderVue(VUE[name]())
      await tab.open(
        `<style>#hero{height:300px;${css}}</style><div id="shop">${markup}</div>
        <script>bundled.mount('${name}', shop)</script>${tag(attributes)}`,
        { script: '<script src="/apps.js"></script>' },
      )
      await tab.run(() => void (document.body.className = 'winter'))
      await expect.poll(() => tab.run(() => !!window.overlayCanvas())).toBe(true)
      await tab.run(() => {
        window.logs = []
        window.field = document.querySelector('input')
      })
      expect(await tab.run(() => !!window.isReady)).toBe(false)
      await tab.run(() => window.bundled.hydrateHero())
      await expect.poll(() => tab.run(() => window.isReady)).toBe(true)
      await expect.poll(async () => (await tab.ink()).count).toBeGreaterThan(50)
      expect(await tab.run(() => [window.field.isConnected, window.logs])).toEqual([true, []])
    })
  })

  it('leaves the markup when an app mounts round it', async () => {
    const name = 'an async component'
    await tab.open(
      `<style>main{overflow:auto}#hero{height:300px}</style><div id="shop">${await renderVue(VUE[name]())}</div>${tag('data-element="#hero"')}`,
      { script: '<script src="/apps.js"></script>' },
    )
    const isInside = () => tab.run(() => !!document.querySelector('#hero bubble-effect-overlay'))
    await expect.poll(isInside).toBe(true)
    await tab.run((name) => window.bundled.mount(name, window.shop), name)
    await expect.poll(isInside).toBe(false)
    await tab.run(() => ((window.logs = []), window.bundled.hydrateHero()))
    await expect.poll(() => tab.run(() => window.isReady)).toBe(true)
    expect([await tab.run(() => !!window.overlayCanvas()), await tab.logs()]).toEqual([true, []])
  })
})
