import { expect, it } from 'vitest'
import * as presets from '../../src/presets/index'
import { FULL, inBrowsers } from './harness.js'

const inked = (picture) => picture.find((red, green, blue) => red + green + blue < 740)

inBrowsers((tab) => {
  it.each(Object.keys(presets))(
    '%s draws near a real mouse, in the colours given, and leaves nothing',
    async (preset) => {
      await tab.open('', { script: FULL })
      await tab.move(300, 300)
      await tab.run(
        (preset) =>
          void (window.effect = new BubbleEffect({
            preset,
            seed: 1,
            colors: '#f0f',
            lifespan: 20,
            timeScale: 0.5,
            // At rest a ribbon is one dot of its stripe's width, and may settle before the screenshot.
            size: preset === 'rainbow' ? 20 : undefined,
          })),
        preset,
      )
      await tab.move(301, 300)
      await tab.click(400, 300)
      await expect.poll(async () => inked(await tab.picture()).count).toBeGreaterThan(40)
      await tab.run(() => window.effect.pause())
      const picture = await tab.picture()
      expect(Math.hypot(inked(picture).x - 380, inked(picture).y - 300)).toBeLessThan(220)
      // Emoji have colours of their own.
      if (!['emoji', 'springy'].includes(preset))
        expect(picture.find((red, green, blue) => Math.min(red, blue) > green + 10).count).toBeGreaterThan(20)
      await tab.run(() => BubbleEffect.stopAll())
      expect(inked(await tab.picture()).count).toBe(0)
      await tab.expectRest()
      expect(await tab.logs()).toEqual([])
    },
  )

  it('a settled follower sleeps, still shown', async () => {
    await tab.open('', { script: FULL })
    await tab.run(() => void (window.effect = new BubbleEffect({ preset: 'dot', colors: '#f0f' })))
    await tab.move(100, 100)
    await tab.move(300, 220)
    await tab.expectRest()
    await tab.expectInkAt(300, 220)
  })
})
