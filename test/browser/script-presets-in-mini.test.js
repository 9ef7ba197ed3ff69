/* global inkIn, mini, mouse, pictures, presets, step */
// A page may have the full script and an app's bundle at once, and hand the presets of one to the other.
import { expect, it } from 'vitest'
import { openWithEntries } from './both-entries-page.js'
import { inChromium } from './harness.js'

function loadFullScript() {
  delete window.BubbleEffect
  const script = Object.assign(document.createElement('script'), { src: '/dist/bubble-effect.full.min.js' })
  return new Promise((resolve) => (document.head.appendChild(script).onload = () => resolve()))
}

/** The ink that one stroke and a click leave with the imported preset, and with the script's. */
function playBoth(name) {
  const stops = [presets, BubbleEffect.presets].map((from) =>
    mini.play({ preset: from[name], seed: 7, quality: 'full' }),
  )
  for (let frame = 0; frame < 14; frame++) {
    mouse('pointermove', 100 + 25 * frame, 450 - 9 * frame)
    if (frame === 3) for (const type of ['pointerdown', 'pointerup']) mouse(type, 175, 423)
    step(1)
  }
  const inks = pictures().map((picture) => inkIn(picture).count)
  for (const stop of stops) stop()
  return { inks, isCopy: presets[name] !== BubbleEffect.presets[name] }
}

inChromium((tab) => {
  it("paints the full script's presets in an imported /mini as it does the imported ones", async () => {
    await openWithEntries(tab)
    await tab.run(loadFullScript)
    for (const name of ['snowfall', 'stardust', 'confetti', 'constellation', 'ring', 'emoji', 'comet']) {
      const { inks, isCopy } = await tab.run(playBoth, name)
      expect(inks[0], name).toBeGreaterThan(50)
      expect({ inks, isCopy }, name).toEqual({ inks: [inks[0], inks[0]], isCopy: true })
    }
    expect(await tab.logs()).toEqual([])
  })
})
