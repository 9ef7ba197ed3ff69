import { expect, it } from 'vitest'
import { difference, openWith, overlays, step } from './dust-page.js'
import { inBrowsers, inChromium } from './harness.js'

const SAND = `export { BubbleEffect } from './src/index'; export { play } from './src/mini/index'
  export { sand } from './src/presets/index'; export { setEnabled } from './src/page/watch/visitor'`
const PAGE = `<body style="margin:0;height:2000px"><h1 data-bubbles-sand style="margin:100px 40px;font:bold 72px/.8 sans-serif">
  Jumping <a href="#went" style="color:blue;text-decoration:none">quay</a></h1><dialog style="width:700px;height:500px"></dialog>`
const RED = [255, 0, 0]

/** Runs in the page. `sweep` moves the pointer level through these places, one a frame. */
function prepare() {
  window.h1 = document.querySelector('h1')
  window.start = (options) =>
    (window.effect = new window.lib.BubbleEffect({ preset: window.lib.sand, ...options }))
  window.sweep = async (places = [100, 140, 180, 220, 260], clientY = 130, patience = 100) => {
    for (const clientX of places) {
      const init = { clientX, clientY, pointerType: 'mouse', isPrimary: true, bubbles: true }
      document.body.dispatchEvent(new PointerEvent('pointermove', init))
      window.step(1)
    }
    window.step(2)
    // Its picture is painted in real time.
    for (let tries = 0; tries < patience && !window.overlayCanvas()?.width; tries++) {
      await window.wait(1)
      window.step(1)
    }
    window.step(3)
  }
  /** The canvases and the masks on the page. */
  window.traces = () => [
    document.querySelectorAll('bubble-effect-overlay').length,
    document.getAnimations().length,
  ]
}

async function open(tab) {
  await openWith(tab, SAND, PAGE)
  await tab.run(prepare)
}
const scatter = (tab) => tab.run(async () => (window.start(), await window.sweep(), window.traces()))
const traces = (tab) => tab.run(() => window.traces())

inBrowsers((tab) => {
  it('scatters, flows back into the same picture, and then rests as the real element', async () => {
    await open(tab)
    const [real, markup] = [await tab.picture(), await tab.run(() => window.h1.outerHTML)]
    expect(await scatter(tab)).toEqual([1, 1])
    expect(difference(real, await tab.picture())).toBeGreaterThan(0.3)
    expect(await tab.run(() => window.h1.outerHTML)).toBe(markup)
    expect([await step(tab, 75), await traces(tab), await tab.logs()]).toEqual([0, [0, 0], []])
    expect(difference(real, await tab.picture())).toBe(0)
  })

  it('changes to grains unnoticed, with the tails of its letters', async () => {
    await open(tab)
    const real = await tab.picture()
    // So slowly that the grains have been pushed, but have not yet moved.
    await tab.run(() => (window.start({ timeScale: 0.001 }), window.sweep([60, 160, 260, 360])))
    expect(await traces(tab)).toEqual([1, 1])
    expect(difference(real, await tab.picture())).toBeLessThan(0.02)
  })

  it('lets a link be clicked while it is in the air', async () => {
    await open(tab)
    await tab.run(() => (window.start(), window.sweep([340, 380, 420, 460, 500])))
    await tab.click(450, 130)
    expect([await tab.run(() => location.hash), await traces(tab)]).toEqual(['#went', [1, 1]])
  })
})

inChromium((tab) => {
  it('gives the real element back however it ends, with no further frame', async () => {
    await open(tab)
    const left = await tab.run(async () => {
      const { lib } = window
      const fire = (type) => () => document.dispatchEvent(new Event(type, { bubbles: true }))
      const endings = {
        stop: (effect) => effect.stop(),
        pause: (effect) => effect.pause(),
        clear: (effect) => effect.clear(),
        destroy: (effect) => effect.destroy(),
        disabled: (effect) => effect.update({ disabled: true }),
        'another preset': (effect) => effect.update({ preset: undefined }),
        'another selector': (effect) => effect.update({ preset: lib.sand({ selector: 'h2' }) }),
        'the switch': () => lib.setEnabled(false),
        scroll: fire('scroll'),
        resize: fire('resize'),
        print: fire('beforeprint'),
        'a hidden tab'() {
          Object.defineProperty(document, 'hidden', { value: true, configurable: true })
          Object.defineProperty(document, 'visibilityState', { value: 'hidden', configurable: true })
          fire('visibilitychange')()
        },
      }
      const faults = []
      for (const [name, end] of Object.entries(endings)) {
        lib.setEnabled(true)
        const effect = window.start()
        await window.sweep()
        const during = window.traces()
        end(effect)
        const seen = `${during} then ${window.traces()}`
        effect.destroy()
        if (seen !== '1,1 then 0,0') faults.push(`${name}: ${seen}`)
      }
      return faults
    })
    expect([left, await tab.logs()]).toEqual([[], []])
  })

  it.each([
    ['an error', () => (CanvasRenderingContext2D.prototype.putImageData = undefined), 1],
    ['its removal', () => window.h1.remove(), 0],
    ['a dialog', () => (document.querySelector('dialog').showModal(), window.wait(2)), 0],
    ['a time scale of 0', () => window.effect.update({ timeScale: 0 }), 0],
  ])('leaves nothing after %s, and stays away', async (_, end, logged) => {
    await open(tab)
    expect(await scatter(tab)).toEqual([1, 1])
    await tab.run(end)
    await tab.run(() => (window.step(2), window.sweep(undefined, undefined, 10)))
    expect([await traces(tab), (await tab.logs()).length]).toEqual([[0, 0], logged])
  })

  it('follows a new theme and text while in the air', async () => {
    await open(tab)
    await scatter(tab)
    await tab.run(() => ((document.body.style.color = 'red'), window.step(1)))
    await expect.poll(async () => (await step(tab, 1), (await tab.ink([0, 0, 0])).count)).toBe(0)
    const picture = await tab.picture()
    expect([picture.ink([0, 0, 0]).count, picture.ink(RED).bottom > 175]).toEqual([0, true])
    await tab.run(() => ((window.h1.textContent = 'I'), window.step(1)))
    await expect.poll(async () => (await step(tab, 1), (await tab.ink(RED)).right)).toBeLessThan(160)
  })

  it('plays in /mini, and in a wrapper that is moved and scaled', async () => {
    await open(tab)
    expect(
      await tab.run(
        async () => (
          (window.end = window.lib.play({ preset: window.lib.sand })),
          await window.sweep(),
          window.traces()
        ),
      ),
    ).toEqual([1, 1])
    await tab.run(() => window.end())
    expect(await overlays(tab)).toBe(0)
    await tab.run(() => {
      document.body.style.cssText += 'translate:100px 200px;scale:.5;transform-origin:0 0'
      window.start({ element: document.body })
      return window.sweep([130, 150, 170, 190], 315)
    })
    expect((await tab.ink([0, 0, 0])).top).toBeLessThan(285)
  })
})

inChromium(
  (tab) => {
    it.each([
      ['auto', 1],
      ['full', 2],
    ])('with quality %s, has %i pixels to each of the page once frames come late', async (quality, ratio) => {
      await open(tab)
      const ratios = await tab.run(async (quality) => {
        const request = requestAnimationFrame
        const ratioAfter = async (sweeps) => {
          while (sweeps--) await window.sweep()
          return Math.round(
            window.overlayCanvas().width / window.overlayCanvas().getBoundingClientRect().width,
          )
        }
        window.start({ quality })
        const sharp = await ratioAfter(1)
        window.requestAnimationFrame = (callback) => request((now) => callback(now * 2))
        return [sharp, await ratioAfter(9)]
      }, quality)
      expect(ratios).toEqual([2, ratio])
    })
  },
  { ratio: 2 },
)
