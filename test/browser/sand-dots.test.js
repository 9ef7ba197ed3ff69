import { expect, it } from 'vitest'
import { photograph } from './dust-components.js'
import { DUST, difference, openWith, overlays, step, stir } from './dust-page.js'
import { inBrowsers, inChromium } from './harness.js'

const LOGOS = {
  'an image': '<img id="t" src="/photo.png">',
  'an inline SVG': '<svg id="t" viewBox="0 0 3 2" width="240"><path d="M0 0H3V2H0z" fill="navy"/></svg>',
  'a headline': '<h1 id="t" style="font:900 120px sans-serif;width:max-content;margin:0">MEH</h1>',
}
const inked = async (tab) => (await tab.picture()).find((...rgb) => Math.min(...rgb.slice(0, 3)) < 200).count

async function open(tab, logo = LOGOS['an inline SVG']) {
  tab.routes.set('/photo.png', photograph())
  await openWith(tab, DUST, `<body style="margin:100px;height:2000px"><div id="wrapper">${logo}</div>`)
}

const showDots = (tab, options) =>
  tab.run((options) => {
    window.effect = new window.lib.BubbleEffect({
      preset: window.lib.sand({ selector: '#t', dots: 8 }),
      ...options,
    })
    return window.step(3)
  }, options ?? {})

inBrowsers((tab) => {
  it.each(Object.keys(LOGOS))(
    'rests %s as dots with no canvas or frame, and those dots are its grains',
    async (name) => {
      await open(tab, LOGOS[name])
      const plain = await inked(tab)
      expect([await showDots(tab), await overlays(tab)]).toEqual([0, 0])
      const resting = await tab.picture()
      // A circle that fills 86% of its square's side.
      expect((await inked(tab)) / plain).toBeCloseTo(0.65, 0.6)
      await tab.run(() => window.effect.destroy())
      expect(await stir(tab, { settings: { dots: 8 } })).toBe(true)
      expect(difference(resting, await tab.picture())).toBeLessThan(0.1)
      await tab.run(() => (window.effect.update({ timeScale: 1 }), window.step(3)))
      expect(difference(resting, await tab.picture())).toBeGreaterThan(0.2)
      expect([await step(tab, 90), await overlays(tab)]).toEqual([0, 0])
      expect(difference(resting, await tab.picture())).toBe(0)
    },
  )
})

inChromium((tab) => {
  const isDotted = () => tab.run(() => (window.step(3), getComputedStyle(window.t).maskImage !== 'none'))

  it('keeps its dots through a scroll, resize, pause and clear, and drops them on a stop', async () => {
    await open(tab)
    await showDots(tab)
    const states = []
    for (const act of [
      () => (scrollTo(0, 50), dispatchEvent(new Event('resize'))),
      () => window.effect.pause(),
      () => (window.effect.resume(), window.effect.clear()),
      () => window.effect.stop(),
      () => window.effect.start(),
      () => window.effect.destroy(),
    ]) {
      await tab.run(`void (${act})()`)
      states.push(await isDotted())
    }
    expect(states).toEqual([true, true, true, false, true, false])
  })

  it('gives the plain element in print and under reduced motion', async () => {
    await open(tab)
    await showDots(tab)
    await tab.page.emulateMediaType('print')
    expect(await isDotted()).toBe(false)
    await tab.page.emulateMediaType()
    await tab.page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }])
    await expect.poll(isDotted).toBe(false)
    await tab.page.emulateMediaFeatures([])
    await expect.poll(isDotted).toBe(true)
  })

  it('dots only the matches inside its wrapper, and never takes the place of a mask of the page', async () => {
    await open(
      tab,
      '<b class="logo">In</b><b class="logo" style="mask:linear-gradient(red,#0000)">Own</b></div><b class="logo">Out</b>',
    )
    const masks = await tab.run(() => {
      new window.lib.BubbleEffect({
        element: window.wrapper,
        preset: window.lib.sand({ selector: '.logo', dots: 5 }),
      })
      window.step(3)
      return [...document.querySelectorAll('b')].map((each) => getComputedStyle(each).maskImage.split('(')[0])
    })
    expect(masks).toEqual(['radial-gradient', 'linear-gradient', 'none'])
  })

  it.each([
    [10, false],
    [100, true],
  ])('with a radius of %i, pushes grains 70 px from the pointer: %s', async (radius, isPushed) => {
    await open(tab)
    await stir(tab, { settings: { radius }, timeScale: 1 })
    await step(tab, 5)
    expect((await tab.ink([0, 0, 128])).top < 99).toBe(isPushed)
  })
})
