import { expect, it } from 'vitest'
import { withEachEntry } from './entries.js'
import { inTurns } from './harness.js'
import { PAGES, POINT, WHOLE_PAGES } from './pages.js'

const extent = () =>
  [document.documentElement, document.body].map(
    (element) => element && [element.scrollWidth, element.scrollHeight, element.clientWidth],
  )

/** Both entries have one way onto the page, so one engine is enough to try every page with the second. */
const SAMPLES = ['a scrolled page', 'a transformed root', 'a modal dialog']

inTurns(
  (tab) =>
    withEachEntry(tab, ({ open, hasController }) => {
      const forMini = tab.name === 'chromium' ? Object.keys(WHOLE_PAGES) : SAMPLES
      it.each(hasController ? Object.keys(PAGES) : forMini)('%s', async (name) => {
        const { html, start = () => void window.still({ element: window.w }), change, ...page } = PAGES[name]
        await open(html, page)
        await tab.run(start)
        if (change) {
          await tab.run(() => window.effect.emit(20, 20))
          await tab.frames()
          await tab.run(change)
        }
        await tab.run(() => window.effect.clear())
        if (hasController) await expect.poll(() => tab.run(() => window.effect.state)).toBe('running')
        await tab.frames()
        const before = await tab.run(extent)

        await tab.point(...POINT)
        await tab.expectInkAt(...POINT)
        expect(await tab.run(extent)).toEqual(before)

        if (tab.hasTouch) {
          await tab.move(1, 1)
          await tab.run(() => window.effect.clear())
          await tab.page.touchscreen.touchStart(POINT[0] + 20, POINT[1] + 10)
          await tab.expectInkAt(POINT[0] + 20, POINT[1] + 10).finally(() => tab.page.touchscreen.touchEnd())
        }
        expect(await tab.logs()).toEqual([])
      })
    }),
  /zoom|transformed root/i,
)
