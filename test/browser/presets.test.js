import { expect, it } from 'vitest'
import * as presets from '../../src/presets/index'
import { stopDate, takeClock } from './clock.js'
import { FULL, inTurns } from './harness.js'

/** The pixels that each preset clearly inks in the scene below, within a factor of two. Emoji may be outlines. */
const INK = {
  ants: 1300,
  bubbles: 270,
  cannons: 3000,
  characters: 1000,
  clock: 1600,
  coins: 5300,
  comet: 2700,
  confetti: 3900,
  confettiRain: 900,
  constellation: 1900,
  dot: 320,
  emoji: 2600,
  fairyDust: 1100,
  fireflies: 1850,
  fireworks: 11400,
  fizz: 1400,
  flag: 480,
  ghost: 1100,
  hearts: 2000,
  petals: 1750,
  rainbow: 2450,
  ring: 280,
  ripple: 2000,
  snow: 1100,
  snowfall: 1750,
  snowdrift: 1750,
  soap: 2600,
  sparks: 3100,
  springy: 1500,
  stardust: 3050,
  trail: 1200,
  words: 720,
}
/** Emoji have colours of their own, and soap has a film of every hue. */
const OWN_COLORS = ['emoji', 'springy', 'soap']
/** Sand has no look but that of the elements that it scatters. */
const DRAWN = Object.keys(presets).filter((name) => name !== 'sand')
/** One for each way of painting, which is all that can differ between engines. */
const SAMPLES = ['bubbles', 'confetti', 'emoji', 'fireworks', 'flag', 'rainbow', 'soap', 'stardust']
const HALVES = `<body style="display:flex;margin:0;height:100vh">
  <div style="flex:1;background:#fff;color:#000"></div><div style="flex:1;background:#000;color:#fff"></div>`

/** The ink in each half: how many pixels stand out from its background, and how many of those are green. */
function inkOf({ data }, width = 800) {
  const halves = [0, 1].map(() => ({ count: 0, green: 0 }))
  for (let index = 0; index < data.length; index += 4) {
    const green = data[index + 1]
    const isDark = (index / 4) % width >= width / 2
    const contrast = isDark
      ? Math.max(data[index], green, data[index + 2])
      : 255 - Math.min(data[index], green, data[index + 2])
    if (contrast <= 64) continue
    halves[Number(isDark)].count++
    if (green > Math.max(data[index], data[index + 2]) + 40) halves[Number(isDark)].green++
  }
  return halves
}

inTurns((tab) => {
  async function draw(preset, options = {}) {
    await tab.run(
      (preset, options) => {
        BubbleEffect.destroyAll()
        const effects = [...document.querySelectorAll('div')].map(
          (element) => new BubbleEffect({ element, preset, seed: 1, quality: 'full', ...options }),
        )
        const { trail, burst } = BubbleEffect.presets[preset]()
        if (trail === false && burst) for (const effect of effects) effect.emit(200, 400, burst)
        for (let frame = 0; frame < 16; frame++) {
          for (const effect of effects)
            Object.assign(effect.emitter, { x: 60 + 14 * frame, y: 400 - 6 * frame })
          window.step(1)
        }
      },
      preset,
      options,
    )
    return inkOf(await tab.picture())
  }

  it.each(tab.name === 'chromium' ? DRAWN : SAMPLES)(
    '%s shows on light and dark, in the colours given, and leaves nothing',
    async (preset) => {
      await tab.open(HALVES, { script: FULL })
      await tab.run(takeClock)
      await tab.run(stopDate)
      for (const { count } of await draw(preset)) {
        expect(count).toBeGreaterThan(INK[preset] / 2)
        expect(count).toBeLessThan(INK[preset] * 2)
      }
      if (!OWN_COLORS.includes(preset)) {
        // No preset has pure green of its own.
        for (const { count, green } of await draw(preset, { colors: '#0f0' }))
          expect(green / count).toBeGreaterThan(0.7)
      }
      expect(await tab.run(() => (BubbleEffect.stopAll(), window.step(2)))).toBe(0)
      expect(inkOf(await tab.picture())).toMatchObject([{ count: 0 }, { count: 0 }])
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

  it('the ring goes round a real button, tightens on a press, and rests', async () => {
    const button = '<button style="position:fixed;left:300px;top:200px;width:120px;height:40px">Buy</button>'
    await tab.open(button, { script: FULL })
    await tab.run(() => void new BubbleEffect({ preset: 'ring', colors: '#f0f' }))
    const expectBox = (...sides) =>
      expect
        .poll(async () => {
          const { left, top, right, bottom } = await tab.ink()
          return Math.max(...[left, top, right, bottom].map((side, index) => Math.abs(side - sides[index])))
        })
        .toBeLessThan(1.5)
    await tab.move(100, 100)
    await expectBox(82, 82, 118, 118)
    await tab.move(320, 210)
    await expectBox(292, 192, 428, 248)
    await tab.down()
    await expectBox(297, 197, 423, 243)
    await tab.up()
    await tab.expectRest()
  })

  it('weather needs no pointer, and rests while its wrapper is out of view', async () => {
    await tab.open('<div id="sky" style="height:400px"></div><div style="height:3000px"></div>', {
      script: FULL,
    })
    await tab.run(() => {
      window.effect = new BubbleEffect({
        element: '#sky',
        preset: 'snowfall',
        colors: '#f0f',
        seed: 1,
        quality: 'full',
      })
    })
    await expect.poll(async () => (await tab.ink()).count).toBeGreaterThan(300)
    const { left, top, right, bottom } = await tab.ink()
    expect([left < 120, top < 100, right > 660, bottom > 300, bottom < 410]).toEqual(Array(5).fill(true))
    await tab.run(() => scrollTo(0, 1500))
    await tab.expectRest()
    await tab.run(() => scrollTo(0, 0))
    await expect.poll(() => tab.run(() => window.effect.pausedBy)).toEqual([])
    await expect.poll(async () => (await tab.ink()).count).toBeGreaterThan(300)
  })
})
