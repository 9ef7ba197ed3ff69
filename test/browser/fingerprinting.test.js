// Firefox with `resistFingerprinting`, as in Tor Browser: canvases read back as noise, and clocks are coarse.
import { expect, it } from 'vitest'
import { bundle } from './bundle.js'
import { FULL, inBrowsers } from './harness.js'

async function canReadPixels(tab) {
  tab.routes.set('/readback.js', { body: bundle('../../src/render/readback.ts') })
  await tab.open('', { script: '<script src="/readback.js"></script>' })
  return tab.run(() => window.bundled.canReadPixels())
}

inBrowsers((tab) => {
  it('trusts what a canvas reads back', async () => expect(await canReadPixels(tab)).toBe(true))
})

inBrowsers(
  (tab) => {
    it('knows that a canvas reads back noise', async () => expect(await canReadPixels(tab)).toBe(false))

    it.each([
      ['a disc', { size: 30 }],
      ['a glyph', { size: 60, shape: { text: '■' } }],
      ['a crowd of specks', { size: 3, preset: 'stardust', blendMode: 'normal', count: 3000 }],
    ])('paints %s in its colour, and nothing else', async (_, { count = 1, ...options }) => {
      await tab.open('<body style="color:#f0f">', { script: FULL })
      await tab.run(
        (options, count) => window.still({ ...options, colors: 'currentColor' }).emit(300, 200, count),
        options,
        count,
      )
      await expect.poll(async () => (await tab.ink()).count).toBeGreaterThan(10)
      // Magenta, however thin, leaves the red and blue of a white page as they are.
      expect((await tab.picture()).find((red, _, blue) => red < 240 || blue < 240).count).toBe(0)
    })
  },
  { only: ['firefox'], resistFingerprinting: true },
)
