import { expect, it } from 'vitest'
import { inChromium } from './harness.js'
import { readPicture } from './picture.js'
import { PHONE, REDUCED_MOTION, usePlayground } from './playground-page.js'

inChromium((tab) => {
  const { open, set, press, scrollTo, boxOf, valueOf, snippet, scrolled } = usePlayground(tab)
  const inArcade = () => tab.run(() => !!document.querySelector('[aria-modal]'))

  async function swipe(x, y, across, down) {
    await tab.page.touchscreen.touchStart(x, y)
    for (let step = 1; step <= 6; step++)
      await tab.page.touchscreen.touchMove(x + (across * step) / 6, y + (down * step) / 6)
    await tab.page.touchscreen.touchEnd()
  }

  async function sliderOnPhone() {
    await tab.page.setViewport(PHONE)
    await tab.page.emulateMediaFeatures(REDUCED_MOTION)
    await open()
    await tab.run(() => document.querySelector('#size').scrollIntoView({ block: 'center' }))
    const { right, top, height } = await boxOf('#size')
    return [right - 40, top + height / 2]
  }

  it('scrolls with a swipe that starts on a slider, and leaves its value', async () => {
    const [x, y] = await sliderOnPhone()
    const before = [await valueOf('size'), await snippet(), await scrolled()]
    await swipe(x, y, 4, -100)
    await expect.poll(scrolled).toBeGreaterThan(before.pop() + 50)
    expect([await valueOf('size'), await snippet()]).toEqual(before)
  })

  it('moves a slider with a tap or a slide', async () => {
    const [x, y] = await sliderOnPhone()
    await tab.page.touchscreen.tap(x, y)
    expect([+(await valueOf('size')) > 80, await snippet()]).toEqual([
      true,
      expect.stringContaining('data-size'),
    ])
    await swipe(x, y, -220, 3)
    expect(+(await valueOf('size'))).toBeLessThan(25)
  })

  it('draws on the stage with a swipe across, and scrolls with a swipe up', async () => {
    await tab.page.setViewport(PHONE)
    await open('?colors=%23f0f&size=30&lifespan=8')
    await scrollTo('#size')
    const before = await tab.run(
      () => (window.newest().update({ autoplay: false }), window.newest().clear(), scrollY),
    )
    await swipe(300, 110, -200, 20)
    await expect.poll(async () => readPicture(await tab.screenshot()).ink().count).toBeGreaterThan(200)
    expect(await scrolled()).toBe(before)
    await swipe(200, 140, 0, -100)
    await expect.poll(scrolled).toBeGreaterThan(before + 50)
  })

  it.each([
    ['a phone', PHONE],
    ['a tablet', { ...PHONE, width: 768, height: 1024 }],
    ['a wide window', { width: 1600, height: 600 }],
  ])('fills %s in arcade, upright and turned, with Close clear of the Dark switch', async (_, viewport) => {
    const { width, height } = viewport
    // The light stage, and not the night round it.
    const share = async () =>
      readPicture(await tab.screenshot()).find((red) => red > 150).count / (width * height)
    await tab.page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'light' }, ...REDUCED_MOTION])
    await tab.page.setViewport(viewport)
    await open('?disabled=true')
    const before = await boxOf('#stage')
    await press('#arcade')
    await expect.poll(async () => (await boxOf('#stage')).height).toBeGreaterThan(height - 2)
    expect([(await share()) > 0.92, (await boxOf('#backdrop')).top > 60]).toEqual([true, true])
    await tab.page.setViewport({ ...viewport, width: height, height: width })
    await expect.poll(async () => Math.abs((await boxOf('#stage')).height - width)).toBeLessThan(3)
    expect(await share()).toBeGreaterThan(0.92)
    await tab.page.setViewport(viewport)
    await tab.press('Escape')
    await expect.poll(async () => (await boxOf('#stage')).height).toBe(before.height)
  })

  it('stays open after a double tap, closes on Back, and leaves no entry behind', async () => {
    await tab.page.setViewport(PHONE)
    await open()
    await set({ preset: 'snow' })
    const [{ x, y }, place] = [await boxOf('#arcade'), await scrolled()]
    // Both at once, so that a busy machine cannot stretch the pause between them.
    await tab.page.mouse.click(x + 9, y + 9, { count: 2 })
    expect([await inArcade(), await scrolled()]).toEqual([true, place])
    await tab.run(() => history.back())
    await expect.poll(inArcade).toBe(false)
    expect([await valueOf('preset'), await scrolled()]).toEqual(['snow', place])

    await press('#arcade')
    await tab.press('Escape')
    await expect.poll(() => tab.run(() => !history.state.arcade)).toBe(true)
    expect(await scrolled()).toBe(place)
    await tab.run(() => history.back())
    await expect.poll(() => valueOf('preset')).toBe('bubbles')
    expect(await scrolled()).toBe(place)
  })

  it('ignores the second click of a double one that lands beside the stage once the zoom is over', async () => {
    await tab.page.emulateMediaFeatures(REDUCED_MOTION)
    await open()
    await press('#arcade')
    const clickBeside = (detail) =>
      tab.run(
        (detail) => document.querySelector('[aria-modal]').dispatchEvent(new MouseEvent('click', { detail })),
        detail,
      )
    await clickBeside(2)
    expect(await inArcade()).toBe(true)
    await clickBeside(1)
    expect(await inArcade()).toBe(false)
  })

  it('lets the visitor go to another page from arcade', async () => {
    await open()
    await press('#arcade')
    await tab.run(() => {
      // After the page's own listeners, and those of arcade mode.
      addEventListener('pagehide', () => (sessionStorage.stepsBack ??= 0))
      history.back = () => (sessionStorage.stepsBack = 1)
    })
    await tab.goto(`${tab.origin}/demo/dist/manual/index.html`)
    await expect.poll(() => tab.run(() => sessionStorage.stepsBack)).toBe('0')
  })
})
