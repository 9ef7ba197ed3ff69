// A tag that has only click presets, and its buttons.
import { describe, expect, it } from 'vitest'
import { CORE, FULL, inTurns } from './harness.js'

/** One magenta disc that is thrown at no speed. */
const DISC =
  'colors="#f0f" shape="circle" burst="1" size="60" speed="0" gravity="0" wobble="0" flip="0" scatter="0" lifespan="30"'.replace(
    /\S+/g,
    'data-$&',
  )
const mini = (attributes = '') => `<script src="/dist/mini/confetti.js" ${DISC} ${attributes}></script>`
const full = (attributes = '', preset = 'confetti') =>
  FULL.replace('>', ` data-preset="${preset}" ${DISC} ${attributes}>`)
const button = (value, attributes = '') =>
  `<button style="position:fixed;left:250px;top:200px;width:100px;height:40px" data-bubbles-burst="${value}" ${attributes}></button>`

inTurns((tab) => {
  const canvases = () => tab.run(() => document.querySelectorAll('bubble-effect-overlay').length)
  const clickButton = () => tab.click(300, 220)
  const clickPage = () => tab.click(600, 400)
  const count = async (test) => (await tab.picture()).find(test).count
  /** Confetti swings by up to 24 px, and sinks. A second disc elsewhere would move the middle of the ink. */
  async function expectDiscAt(x) {
    await expect.poll(async () => (await tab.ink()).count).toBeGreaterThan(0)
    expect(Math.abs((await tab.ink()).x - x)).toBeLessThan(24)
  }
  const isMagenta = (red, green, blue) => red - green > 100 && blue - green > 100
  const isGreen = (red, green, blue) => green - red > 100 && green - blue > 100

  describe.each([
    ['mini', mini],
    ['full', full],
  ])("the %s script's tag", (_, tag) => {
    it.each(['confetti', ''])('dresses a button of "%s", and leaves the page alone', async (value) => {
      await tab.open(button(value), { script: tag() })
      await clickPage()
      await clickButton()
      await expectDiscAt(300)
      // The page's effect would have a canvas of its own.
      expect([await canvases(), await tab.logs()]).toEqual([1, []])
    })

    it("lets a button's own attribute win, also over one for a layer", async () => {
      await tab.open(button('Confetti', 'data-bubbles-colors="#0f0"'), {
        script: tag('data-confetti-colors="#f0f"'),
      })
      await clickButton()
      await expect.poll(() => count(isGreen)).toBeGreaterThan(100)
      expect([await count(isMagenta), await tab.logs()]).toEqual([0, []])
    })

    it('fires on the page with data-auto, and only once on a button', async () => {
      await tab.open(button('confetti'), { script: tag('data-auto') })
      await clickButton()
      await expectDiscAt(300)
      expect(await canvases()).toBe(1)
      await clickPage()
      await expect.poll(canvases).toBe(2)
    })

    it('fires on the page while that has no button of its own', async () => {
      await tab.open(button('confetti') + button('hearts') + button('false'), { script: tag() })
      await tab.click(100, 500)
      await tab.run(() => document.querySelector('button').remove())
      await clickPage()
      await expectDiscAt(600)
    })

    it('logs a wrong value once, and undresses its buttons when its page has gone', async () => {
      await tab.open(`Shop${button('confetti')}${tag('data-drag="1,5"')}`, { script: '' })
      await clickButton()
      await tab.run(() => {
        history.pushState(null, '', '/next')
        document.querySelector('body script').remove()
        document.querySelector('button').style.left = '550px'
      })
      await tab.click(600, 220)
      await tab.frames(5)
      await expectDiscAt(300)
      expect(await tab.logs()).toEqual([expect.stringMatching(/data-drag must be/)])
    })
  })

  it.each([
    ['the core script', CORE, ''],
    ['the full script', FULL, 'confetti'],
  ])("has a mini script's tag dress a button beside %s", async (_, other, value) => {
    await tab.open(button(value), { script: other + mini() })
    await clickButton()
    await expectDiscAt(300)
    expect([await canvases(), await tab.logs()]).toEqual([1, []])
  })

  it('gives a button nothing that is meant for another layer, or for the page', async () => {
    const attributes = 'data-text="Hi" data-words-size="9" data-element="body" data-origin="center"'
    await tab.open(button('confetti'), { script: full(attributes, 'confetti, words') })
    await tab.click(252, 210)
    await expectDiscAt(300)
    expect([(await tab.ink()).count > 400, await tab.logs()]).toEqual([true, []])
  })

  it('keeps a tag with any other preset for the page', async () => {
    await tab.open(button('confetti'), { script: full('data-trail="no"', 'confetti, hearts') })
    await clickPage()
    await expectDiscAt(600)
  })
})
