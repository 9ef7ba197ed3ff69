// Tags and elements as people write them.
import { describe, expect, it } from 'vitest'
import { CORE, FULL, inTurns } from './harness.js'

const STILL = 'colors="#f0f" size="60" speed="0" gravity="0" wobble="0" lifespan="30" spacing="9999"'.replace(
  /\S+/g,
  'data-$&',
)
const tag = (src, attributes) => `<script src="${src}" ${attributes}></script>`

inTurns((tab) => {
  const overlays = () => tab.run(() => document.querySelectorAll('bubble-effect-overlay').length)
  const reasons = () => tab.run(() => BubbleEffect.instances.map(({ pausedBy }) => pausedBy))

  describe.each(['bubble-effect.min.js', 'mini/bubbles.js'])('%s as a module', (file) => {
    it.each([
      ['its address', `/dist/${file}`],
      ['an address with options', `/dist/${file}?strokeColor=#f0f`],
      ['an address that redirects, as those of a CDN do', `/latest/${file}`],
    ])('reads the attributes of the tag that has %s', async (_, src) => {
      tab.routes.set(`/latest/${file}`, { status: 302, headers: { location: `/dist/${file}` } })
      tab.routes.set('/app.js', { body: '' })
      const other = tag('/app.js', 'type="module" data-size="big"')
      await tab.open(other + tag(src, `type="module" ${STILL}`), { script: '' })
      await tab.move(299, 220)
      await tab.move(300, 220)
      await tab.expectInkAt(300, 220)
      expect([await overlays(), await tab.logs()]).toEqual([1, []])
    })
  })

  it('starts each tag of a module, though that runs only once', async () => {
    const module = (attributes) => CORE.replace('>', ` type="module" ${attributes}>`)
    await tab.open(module('') + module('data-disabled'), { script: '' })
    expect(await reasons()).toEqual([['disabled']])
    await tab.open(module(''), { script: '' })
    await tab.run(
      (markup) => document.body.append(document.createRange().createContextualFragment(markup)),
      module('data-disabled'),
    )
    await expect.poll(reasons).toEqual([['disabled']])
  })

  it('keeps snow to its data-date', async () => {
    await tab.open('', {
      script: tag('/dist/mini/snowfall.js', 'data-date="2001-01-01" data-cfasync="false"'),
    })
    await tab.frames(5)
    expect([await overlays(), await tab.logs()]).toEqual([0, []])
  })

  it('starts no bare tag by a guessed name, and says so', async () => {
    await tab.open('', { script: CORE.replace('>', ' data-lifetime="2">') })
    expect([await reasons(), await tab.logs()]).toEqual([
      [],
      [expect.stringMatching(/data-lifetime starts nothing.*data-lifespan/)],
    ])
  })

  it.each(['data-autoplay', 'data-intro'])('plays with a bare %s', async (attribute) => {
    await tab.open('', { script: CORE.replace('>', ` ${attribute} data-lifespan="30">`) })
    await expect.poll(() => tab.run(() => BubbleEffect.instances[0].count)).toBeGreaterThan(3)
  })

  describe('an empty <bubble-effect>', () => {
    const SNOW = '<bubble-effect preset="snowfall"></bubble-effect>'
    const isSnowing = () => tab.run(() => BubbleEffect.instances[0].count > 0)
    /** Out of view, in a box that holds fixed children too. */
    const FAR = 'margin-top:3000px;transform:scale(1)'

    it.each([
      ['hidden', `<div id="box" hidden>${SNOW}</div>`, 'hidden'],
      ['hidden and out of view', `<div id="box" hidden style="${FAR}">${SNOW}</div>`, 'hidden'],
      ['in closed details', `<details id="box">${SNOW}</details>`, 'open'],
      ['invisible', `<style>[lang]{visibility:hidden}</style><div id="box" lang>${SNOW}</div>`, 'lang'],
    ])('rests while it is %s', async (_, markup, attribute) => {
      await tab.open(markup, { script: FULL })
      const toggle = () => tab.run((name) => document.querySelector('#box').toggleAttribute(name), attribute)
      expect([await isSnowing(), await overlays()]).toEqual([false, 0])
      await toggle()
      await expect.poll(isSnowing).toBe(true)
      await toggle()
      await expect.poll(isSnowing).toBe(false)
      await tab.expectRest()
    })

    it('takes no room and no gap', async () => {
      await tab.open(`<div style="display:flex;gap:50px">${SNOW}<b>Hi</b></div>`, { script: FULL })
      expect(await tab.run(() => document.querySelector('b').offsetLeft)).toBe(8)
    })
  })
})
