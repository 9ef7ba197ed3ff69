import { expect, it } from 'vitest'
import { FULL, inBrowsers } from './harness.js'

inBrowsers((tab) => {
  it.each(['Escape', 'its function', 'a click beside it'])(
    'arcade fills the window, keeps bubbles true, and ends by %s',
    async (exit) => {
      await tab.open(
        `<div style="height:900px"></div><div style="overflow:hidden;transform:scale(1);display:flex"><div id="w" style="flex:none;width:50%;max-width:200px;height:100px;margin:40px;background:#00f"></div>After</div><div style="height:900px"></div>`,
        { script: FULL },
      )
      const state = () =>
        JSON.stringify([
          document.body.outerHTML,
          scrollY,
          window.w.getBoundingClientRect(),
          document.adoptedStyleSheets.length,
        ])
      await tab.run(() => scrollTo(0, 700))
      await tab.run(() => window.still({ element: window.w, size: 10 }).emit(0, 0))
      const before = await tab.run(state)
      await tab.run(() => void (window.restore = BubbleEffect.arcade('#w')))
      const width = await tab.run(() => document.documentElement.clientWidth)
      await expect.poll(() => tab.run(() => window.w.getBoundingClientRect().width)).toBeCloseTo(width)
      await tab.point(300, 220)
      await tab.expectInkAt(300, 220)
      await tab.expectInkAt(width / 2, 300, [0, 0, 255])
      expect(
        await tab.run(
          () => window.overlayCanvas().width / window.overlayCanvas().getBoundingClientRect().width,
        ),
      ).toBeCloseTo(1)

      if (exit === 'Escape') await tab.press('Escape')
      else if (exit === 'its function') await tab.run(() => window.restore())
      else await tab.click(400, 20)
      expect(await tab.run(state)).toBe(before)
      expect(await tab.logs()).toEqual([])
    },
  )

  it('arcade takes the background along, spares a dialog around it, and ends when hidden', async () => {
    await tab.open(
      '<dialog style="background:linear-gradient(#00f,#00f)"><div id="w" style="width:100px;height:100px"></div></dialog>',
      { script: FULL },
    )
    const lifted = () => window.w.matches(':popover-open')
    await tab.run(() => void BubbleEffect.arcade(window.w, window.w.parentNode.showModal()))
    await expect.poll(async () => (await tab.ink([0, 0, 255])).count).toBe(600 * 600)
    await tab.press('Escape')
    expect([await tab.run(lifted), await tab.run(() => window.w.parentNode.open)]).toEqual([false, true])
    await tab.run(() => void BubbleEffect.arcade(window.w))
    await tab.run(() => window.w.parentNode.close())
    await expect.poll(() => tab.run(lifted)).toBe(false)
  })

  it.runIf(tab.name !== 'webkit')('arcade refits on resize', async () => {
    await tab.open('<div id="w" style="width:300px;min-height:50vh;background:#00f"></div>', { script: FULL })
    await tab.run(() => void BubbleEffect.arcade(window.w))
    await tab.expectInkAt(400, 300, [0, 0, 255])
    await tab.page.setViewport({ width: 500, height: 1000 })
    await tab.expectInkAt(250, 500, [0, 0, 255])
    await expect.poll(async () => (await tab.ink([0, 0, 255])).count).toBe(500 * 500)
  })
})
